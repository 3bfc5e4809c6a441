import { readFile } from 'node:fs/promises';
import { relative } from 'node:path';
import type { OnLoadResult, Plugin } from 'esbuild';
import { isJsonMap, JSON_FILE, PICTURE_OR_MAP } from './kinds';
import { AssetError, Budget, LIMITS } from './limits';
import { commonJs, esModule } from './module';

/** People try these too. The converter tells them to use PNG. */
const OTHER_PICTURE = /\.(jpe?g|gif|bmp|webp|tiff?|ase(prite)?|xcf|psd)$/i;

/** Lets esbuild import pictures and maps. It leaves every other file alone. */
export const ASSETS: Plugin = {
  name: 'assets',
  setup(build) {
    let budget: Budget;
    let bytes: number;
    build.onStart(() => void ([budget, bytes] = [new Budget(), 0]));

    const load = async ({ path }: { path: string }): Promise<OnLoadResult> => {
      const { convert } = await import('./convert');
      let watchFiles = [path];
      try {
        if (OTHER_PICTURE.test(path))
          throw new AssetError(path, 'A game can import only PNG pictures. Export this as PNG.');
        checkSize(path, bytes);
        const asset = convert(path, budget, (files) => (watchFiles = files));
        // A game may import any key of a JSON file by name.
        const contents = JSON_FILE.test(path) ? commonJs(asset) : esModule(asset);
        checkSize(path, (bytes += contents.length));
        return { contents, loader: 'js', watchFiles };
      } catch (error) {
        if (!(error instanceof AssetError)) throw error;
        const file = relative(build.initialOptions.absWorkingDir!, error.file);
        return {
          errors: [{ text: error.message, location: { file, line: error.line } }],
          watchFiles,
        };
      }
    };
    for (const filter of [PICTURE_OR_MAP, OTHER_PICTURE])
      build.onLoad({ filter, namespace: 'file' }, load);
    build.onLoad({ filter: JSON_FILE, namespace: 'file' }, async (file) =>
      isJsonMap(await readFile(file.path, 'utf8').catch(() => '')) ? load(file) : undefined,
    );
  },
};

function checkSize(file: string, bytes: number): void {
  if (bytes <= LIMITS.gameMiB * 2 ** 20) return;
  throw new AssetError(
    file,
    `With this file, the converted game is larger than ${LIMITS.gameMiB} MiB. ` +
      'Use fewer or smaller pictures. A photograph takes far more room than a drawing.',
  );
}

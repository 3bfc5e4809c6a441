import { readFile } from 'node:fs/promises';
import { relative } from 'node:path';
import type { OnLoadResult, Plugin } from 'esbuild';
import { isJsonMap, JSON_FILE, PICTURE_OR_MAP } from './kinds';
import { AssetError, Budget, LIMITS } from './limits';
import { commonJs, esModule } from './module';

const OTHER_PICTURE = /\.(jpe?g|gif|bmp|webp|tiff?|ase(prite)?|xcf|psd)$/i;
const SOUND = /\.(wav|mp3|ogg|flac|m4a|midi?)$/i;
/** TypeScript uses this ending too. */
const TILESET = /\.tsx$/i;
/** People try to import these files too. Each gets a message that says what to do instead. */
const REFUSALS: [RegExp, string][] = [
  [OTHER_PICTURE, 'A game can import only PNG pictures. Export this as PNG.'],
  [SOUND, 'A game cannot import a sound file. Write its notes with sound() or tune().'],
  [TILESET, 'A game cannot import a tileset. Import the map that uses it, or its PNG.'],
];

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
        for (const [kind, advice] of REFUSALS)
          if (kind.test(path)) throw new AssetError(path, advice);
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
    for (const filter of [PICTURE_OR_MAP, OTHER_PICTURE, SOUND])
      build.onLoad({ filter, namespace: 'file' }, load);
    const loadIf = (filter: RegExp, isOurs: (text: string) => boolean): void =>
      build.onLoad({ filter, namespace: 'file' }, async (file) =>
        isOurs(await readFile(file.path, 'utf8').catch(() => '')) ? load(file) : undefined,
      );
    loadIf(JSON_FILE, isJsonMap);
    loadIf(TILESET, (text) => text.includes('<tileset'));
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

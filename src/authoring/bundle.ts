import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import * as esbuild from 'esbuild';
import { Fault } from '../../drivers/fault';
import { GameError } from '../system/game-error';
import type { Bundle } from './sandbox';

const ENTRY_FILES = ['game.ts', 'game.js', 'index.ts', 'index.js'];

/** The main file of the game at `path`, which is that file or its folder. */
export function findEntry(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) return resolve(path);
  const entry = ENTRY_FILES.map((name) => resolve(path, name)).find((file) => existsSync(file));
  if (entry) return entry;
  throw new Fault(
    path,
    existsSync(path) ? 'this folder has no game.ts.' : 'there is no such folder.',
    'Name a folder made by "pipocket new". For a game that the console has already, use --game.',
  );
}

/** Compiles a game, with all that it imports, into one script. It throws a GameError. */
export async function bundle(entry: string): Promise<Bundle> {
  const result = await esbuild.build(optionsFor(entry)).catch((failure: esbuild.BuildFailure) => {
    if (!failure.errors) throw failure;
    return failure;
  });
  const outcome = outcomeOf(result, entry);
  if (outcome instanceof GameError) throw outcome;
  return outcome;
}

/** Compiles it now, and again whenever one of its files is saved. Resolves after the first time. */
export function watch(
  entry: string,
  onBuild: (outcome: Bundle | GameError) => void,
): Promise<{ close(): Promise<void> }> {
  return new Promise((ready, fail) => {
    const report = (result: esbuild.BuildResult): void => {
      onBuild(outcomeOf(result, entry));
      ready({ close: async () => (await context).dispose() });
    };
    const plugins: esbuild.Plugin[] = [{ name: 'report', setup: (build) => build.onEnd(report) }];
    const context = esbuild.context({ ...optionsFor(entry), plugins });
    context.then((each) => each.watch()).catch(fail);
  });
}

function optionsFor(entry: string): esbuild.BuildOptions {
  return {
    absWorkingDir: dirname(entry),
    entryPoints: [entry],
    outfile: join(dirname(entry), 'bundle.js'),
    write: false,
    bundle: true,
    format: 'cjs',
    target: 'es2022',
    external: ['pipocket'],
    // The folder's own tsconfig.json is for the editor. One further up is another project's.
    tsconfigRaw: { compilerOptions: { strict: true } },
    sourcemap: 'external',
    sourcesContent: false,
    logLevel: 'silent',
  };
}

function outcomeOf(
  { errors, outputFiles }: Pick<esbuild.BuildResult, 'errors'> & Partial<esbuild.BuildResult>,
  entry: string,
): Bundle | GameError {
  if (errors.length > 0) {
    const { text, location } = errors[0];
    return new GameError(text, location ? `${location.file}:${location.line}` : basename(entry));
  }
  const output = (ending: string): string =>
    outputFiles!.find(({ path }) => path.endsWith(ending))!.text;
  return { entry: basename(entry), code: output('.js'), map: output('.map') };
}

// A game's folder holds a copy of the game API, so that the editor and Jest find it on any machine.
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { packagePath, version } from '../system/paths';

export const API_FOLDER = '.pipocket';
const FILES = ['index.js', 'index.d.ts', 'testing.js', 'testing.d.ts'];
const FOLDERS = ['audio', 'engine', 'graphics'];

export function writeApiCopy(folder: string): void {
  mkdirSync(folder, { recursive: true });
  const manifest = { name: 'pipocket', version, private: true };
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify(manifest)}\n`);
  for (const name of [...FILES, ...FOLDERS])
    cpSync(packagePath('dist/src', name), join(folder, name), { recursive: true });
  // The converter is one file with its libraries in it, so the game needs no more packages.
  const { outputFiles } = buildSync({
    entryPoints: [packagePath('dist/src/authoring/assets/jest-transform.js')],
    bundle: true,
    minify: true,
    platform: 'node',
    write: false,
    logLevel: 'silent',
  });
  writeFileSync(join(folder, 'jest-transform.js'), outputFiles[0].contents);
}

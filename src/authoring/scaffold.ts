import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { Fault, messageOf } from '../../drivers/fault';
import { GAMES } from '../games';
import { attempt } from '../system/attempt';
import { packagePath, version } from '../system/paths';

// A copy of the game API goes in the folder, so that the editor and Jest find it on any machine.
const API_FOLDER = '.pipocket';
const API_FILES = [
  'index.js',
  'index.d.ts',
  'testing.js',
  'testing.d.ts',
  'audio',
  'engine',
  'graphics',
];

/** Makes a folder with a working game in it. */
export function scaffold(folder: string): void {
  const id = idFor(folder);
  if (existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).length > 0)) {
    throw new Fault(folder, 'this exists already, so nothing was written.', 'Choose another name.');
  }
  const words = id.replaceAll('-', ' ');
  const title = words[0].toUpperCase() + words.slice(1);
  const write = (name: string, text: string): void =>
    writeFileSync(join(folder, name), text, { flag: 'wx' });
  try {
    mkdirSync(join(folder, API_FOLDER), { recursive: true });
    for (const name of readdirSync(packagePath('template'))) {
      const text = readFileSync(packagePath('template', name), 'utf8');
      write(name, text.replaceAll('my-game', id).replaceAll('My game', title));
    }
    write('.gitignore', 'node_modules\n');
    write(
      join(API_FOLDER, 'package.json'),
      `${JSON.stringify({ name: 'pipocket', version, private: true })}\n`,
    );
    for (const name of API_FILES)
      cpSync(packagePath('dist/src', name), join(folder, API_FOLDER, name), { recursive: true });
  } catch (error) {
    // The folder was empty, so everything in it is ours. Half a game would block the next try.
    for (const name of attempt(() => readdirSync(folder)) ?? [])
      rmSync(join(folder, name), { recursive: true });
    throw new Fault(
      folder,
      `this folder cannot be written (${messageOf(error)}).`,
      'Choose a place that has free space, where this user may write.',
    );
  }
}

function idFor(folder: string): string {
  const plain = basename(resolve(folder))
    .normalize('NFKD')
    .replace(/\p{Mark}/gu, '')
    .toLowerCase();
  const id = (plain.slice(0, 36).match(/[a-z0-9]+/g) ?? ['game']).join('-');
  return id === 'pipocket' || GAMES.some((game) => game.id === id) ? `my-${id}` : id;
}

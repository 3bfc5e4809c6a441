import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import * as v from 'valibot';
import writeFileAtomic from 'write-file-atomic';
import { Fault, messageOf } from '../../drivers/fault';
import type { Game } from '../engine/game';
import { type LoadedGame, loadTrusted } from '../engine/match';
import { GAMES } from '../games';
import type { GameEntry } from '../shell/screens/scene';
import { type Bundle, loadBundle } from './sandbox';
import { LABEL } from './shape';

const VERSION = 1;
const MAX_BYTES = 2 * 1024 * 1024;

const FILE = v.object({
  version: v.literal(VERSION),
  ...LABEL,
  revision: v.string(),
  bundle: v.object({ entry: v.string(), code: v.string(), map: v.string() }),
});

export interface Cartridge extends GameEntry {
  /** Changes with the code of a user's game. */
  readonly revision?: string;
  /** Its main file, if it is run from a folder. */
  readonly entry?: string;
  /** Why its file cannot be used. */
  readonly fault?: Fault;
}

export const BUILT_IN: readonly Cartridge[] = GAMES.map((game) => ({
  id: game.id,
  title: game.title,
  icon: game.icon,
  load: () => loadTrusted(game),
}));

/** The built-in games, and those added to a folder: one file each, whose code runs only when chosen. */
export class Library {
  private cache = { changedAt: 0, games: BUILT_IN };

  constructor(readonly folder: string) {}

  /** Cheap enough to call every second. A folder that cannot be read holds no games. */
  games(): readonly Cartridge[] {
    try {
      const changedAt = statSync(this.folder, { throwIfNoEntry: false })?.mtimeMs ?? 0;
      if (changedAt !== this.cache.changedAt)
        this.cache = { changedAt, games: [...BUILT_IN, ...this.added()] };
    } catch {
      // The console starts whatever state its disk is in.
    }
    return this.cache.games;
  }

  find(id: string): Cartridge | undefined {
    return this.games().find((game) => game.id === id.toLowerCase());
  }

  /** Replaces any earlier version. Best scores are kept elsewhere, so they stay. */
  add({ id, title, icon }: Game, bundle: Bundle, revision: string): void {
    const text = JSON.stringify({ version: VERSION, id, title, icon, revision, bundle });
    if (Buffer.byteLength(text) > MAX_BYTES) {
      throw new Fault(
        id,
        'with all that it imports, this game is over 2 MiB.',
        'Import less, or make its data smaller.',
      );
    }
    this.change(() => {
      mkdirSync(this.folder, { recursive: true });
      writeFileAtomic.sync(this.fileOf(id), text, { mode: 0o644 });
    });
  }

  remove(id: string): void {
    this.change(() => rmSync(this.fileOf(id)));
  }

  private change(act: () => void): void {
    try {
      act();
    } catch (error) {
      throw new Fault(
        this.folder,
        `cannot be changed (${messageOf(error)}).`,
        'Check that the disk has room and that this user may write there.',
      );
    }
  }

  private fileOf(id: string): string {
    return join(this.folder, `${id}.json`);
  }

  private added(): Cartridge[] {
    const names = existsSync(this.folder) ? readdirSync(this.folder) : [];
    return names
      .filter((name) => name.endsWith('.json'))
      .sort()
      .map((name) => this.cartridge(basename(name, '.json')));
  }

  private cartridge(id: string): Cartridge {
    const load = (): LoadedGame => loadTrusted(loadBundle(this.read(id).bundle));
    try {
      const { title, icon, revision } = this.read(id);
      return { id, title, icon, revision, load };
    } catch (fault) {
      return { id, title: id, fault: fault as Fault, load };
    }
  }

  private read(id: string): v.InferOutput<typeof FILE> {
    const file = this.fileOf(id);
    try {
      if (statSync(file).size > MAX_BYTES) throw new RangeError('too large');
      return v.parse(FILE, JSON.parse(readFileSync(file, 'utf8')));
    } catch {
      throw new Fault(
        basename(file),
        'this file is damaged, or is from a newer pipocket.',
        'Add the game again with "pipocket add".',
      );
    }
  }
}

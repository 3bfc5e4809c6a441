import type { Game } from '../engine/game';
import { type LoadedGame, loadTrusted } from '../engine/match';
import { GameError } from '../system/game-error';
import type { Cartridge } from './library';
import { revisionOf } from './revision';
import { type Bundle, loadBundle } from './sandbox';

/** A game straight from its author's folder, as of the last save. */
export class FolderGame implements Cartridge {
  readonly isBeingWritten = true;
  private build?: Bundle | GameError;
  private lastGood?: Game;

  constructor(
    readonly entry: string,
    private readonly folderName: string,
  ) {}

  get id(): string {
    return this.lastGood?.id ?? this.folderName;
  }

  get title(): Game['title'] {
    return this.lastGood?.title ?? this.folderName;
  }

  get icon(): Game['icon'] {
    return this.lastGood?.icon;
  }

  get revision(): string | undefined {
    return this.build instanceof GameError ? undefined : revisionOf(this.build!);
  }

  replace(build: Bundle | GameError): void {
    this.build = build;
  }

  load(): LoadedGame {
    if (this.build instanceof GameError) throw this.build;
    return loadTrusted((this.lastGood = loadBundle(this.build!)));
  }
}

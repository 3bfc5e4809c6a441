import type { Joystick } from '../../../drivers/joystick';
import type { Game } from '../../engine/game';
import type { Size } from '../../graphics/geometry';
import type { Inputs } from '../../engine/input';
import type { Match } from '../../engine/match';
import type { Canvas } from '../../graphics/canvas';
import type { Language, Phrase } from '../../graphics/phrase';
import type { Sprite } from '../../graphics/sprite';
import type { Saves } from '../../storage/saves';
import type { Gestures } from '../../input/gestures';
import type { Host } from './room';

/** One screen of the console. */
export interface Scene {
  /** True while the console must not fall asleep. */
  readonly keepsAwake?: boolean;
  update(gestures: Gestures): void;
  draw(canvas: Canvas): void;
  close?(): void;
}

/** A game as the launcher knows it, before any of its code has run. */
export interface GameEntry {
  readonly id: string;
  readonly title: Phrase;
  readonly icon?: Sprite;
  /** It comes from a folder that is being watched, so its errors stay on show. */
  readonly isBeingWritten?: boolean;
  load(): Game;
}

/** Follows one match, to record it. */
export interface MatchWatcher {
  step(inputs: Inputs): void;
  stop(): void;
}

/** Network play. Its code is loaded by the first of these calls. */
export interface Network {
  host(): Host;
  /** Lists the consoles nearby. */
  browse(shell: Services): Scene;
}

/** All that the shell needs from outside. */
export interface Surroundings {
  readonly screen: Size;
  readonly saves: Saves;
  readonly stick?: Joystick;
  readonly network: Network;
  /** Until the player chooses one. */
  readonly firstLanguage: Language;
  games(): readonly GameEntry[];
  newSeed(): number;
  tone(hz: number, ms: number): void;
  /** Darkens the panel, then asks the system. It rejects with the system's refusal. */
  powerOff(): Promise<void>;
  watchMatch?(match: Match, entry: GameEntry, language: Language): MatchWatcher;
  log(line: string): void;
}

/** What the shell does for its scenes. */
export interface Services {
  readonly around: Surroundings;
  readonly language: Language;
  go(scene: Scene): void;
  /** Back to the launcher. */
  home(): void;
  play(entry: GameEntry): void;
  /** Shows a few words over any scene, for a few seconds. */
  notify(phrase: Phrase): void;
  /** Silent when sound is off. */
  tone(hz: number, ms: number): void;
  /** The sound of a menu moving. */
  readonly tick: () => void;
  powerOff(): void;
}

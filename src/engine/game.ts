import type { Canvas } from '../graphics/canvas';
import type { Phrase } from '../graphics/phrase';
import type { Sprite } from '../graphics/sprite';
import type { Size } from '../graphics/geometry';
import type { Inputs } from './input';
import type { Random } from './random';

/** 0 is the console's player, and 1 the guest. */
export type Seat = 0 | 1;

export interface Result {
  /** What seat 0 scored. The console keeps the highest. */
  score?: number;
  /** With no `message`, each seat is told whether it won or lost. */
  winner?: Seat;
  /** Shown in place of "Game over". */
  message?: Phrase;
}

export interface Context {
  readonly screen: Readonly<Size>;
  /** 2 when a guest has joined over the network, and then `inputs` has two entries. */
  readonly players: 1 | 2;
  readonly random: Random;
  /** Asks for a beep. Several asked for in one step play one after the other. */
  tone(hz: number, ms: number): void;
  /** Makes this step the last. */
  end(result?: Result): void;
}

export type DeepReadonly<T> = T extends object
  ? { readonly [Key in keyof T]: DeepReadonly<T[Key]> }
  : T;

/** What the console shows about a game, outside a match. */
export interface GameInfo {
  /** Lower-case letters, digits and hyphens. The best score is kept under it. */
  readonly id: string;
  readonly title: Phrase;
  /** Shown under the title, where four lines of 19 characters fit. */
  readonly controls: Phrase;
  /** The launcher's picture, 16×16. */
  readonly icon?: Sprite;
  /** 2 lets a guest join over the network. */
  readonly seats?: 1 | 2;
}

/** The seed and the inputs must decide everything: no clock, no `Math.random`, no I/O. */
export interface Game<State = unknown> extends GameInfo {
  start(context: Context): State;
  /** Moves the state on by one step of 16 ms. */
  update(state: State, inputs: Inputs, context: Context): void;
  /** Draws that seat's whole picture on a black canvas. */
  draw(state: DeepReadonly<State>, canvas: Canvas, seat: Seat): void;
  /**
   * Seat 0's score so far. With this, a record is kept even if the player quits before the end.
   * If it returns `undefined`, the match sets no record.
   */
  score?(state: DeepReadonly<State>): number | undefined;
}

/** Gives `update` and `draw` the type of the state that `start` returns. */
export function defineGame<State>(game: Game<State>): Game<State> {
  return game;
}

import type { Canvas } from '../graphics/canvas';
import { BLACK } from '../graphics/colour';
import { shown } from '../graphics/mistakes';
import type { Context, DeepReadonly, Game, GameInfo, Result, Seat } from './game';
import type { Size } from '../graphics/geometry';
import type { Inputs } from './input';
import { Random } from './random';

/** This and the inputs decide everything in a match. */
export interface Setup {
  readonly screen: Size;
  readonly seed: number;
  readonly players: 1 | 2;
}

/** A match as the console sees it. Its game may run in this thread, or in a sandbox. */
export interface RunningMatch {
  readonly setup: Setup;
  /** It is set when the game has ended. */
  readonly result?: Result;
  /** The score that counts towards the game's record, so far. */
  readonly score?: number;
  step(inputs: Inputs): void;
  draw(canvas: Canvas, seat?: Seat): void;
}

/** A game that is ready to be played. Close it when the player leaves it. */
export interface LoadedGame {
  readonly info: GameInfo;
  start(setup: Setup, tone?: Context['tone']): RunningMatch;
  close(): void;
}

/** Runs a game in this thread. That is only for games that are trusted, such as the built-in ones. */
export function loadTrusted(game: Game): LoadedGame {
  return { info: game, start: (setup, tone) => new Match(game, setup, tone), close() {} };
}

/** One play of a game, from its first step to its result. */
export class Match<State = unknown> implements RunningMatch {
  readonly state: State;
  result?: Result;
  private readonly context: Context;

  constructor(
    readonly game: Game<State>,
    readonly setup: Setup,
    tone: Context['tone'] = () => {},
  ) {
    this.context = {
      screen: { width: setup.screen.width, height: setup.screen.height },
      players: setup.players,
      random: new Random(setup.seed),
      tone,
      end: (result = {}) => void (this.result ??= checked(result)),
    };
    this.state = game.start(this.context);
  }

  get score(): number | undefined {
    if (typeof this.game.score !== 'function') return this.result?.score;
    const soFar = this.game.score(this.state as DeepReadonly<State>);
    if (soFar === undefined) return undefined;
    if (Number.isFinite(soFar)) return this.result?.score ?? soFar;
    throw new TypeError(`score() must return a number, but it returned ${shown(soFar)}.`);
  }

  step(inputs: Inputs): void {
    if (!this.result) this.game.update(this.state, inputs, this.context);
  }

  draw(canvas: Canvas, seat: Seat = 0): void {
    canvas.clear(BLACK);
    this.game.draw(this.state as DeepReadonly<State>, canvas, seat);
  }
}

/** Users' games run without a type check. An error thrown here names the game's own line. */
function checked(result: Result): Result {
  const { score, winner, message } = result ?? {};
  const isPhrase = typeof (message ?? '') === 'string' || typeof Object(message).en === 'string';
  const isObject = typeof result === 'object' && result !== null;
  const isSeat = winner === undefined || winner === 0 || winner === 1;
  // The copy holds only data, so it can leave a sandbox.
  if (isObject && (score === undefined || Number.isFinite(score)) && isSeat && isPhrase)
    return JSON.parse(JSON.stringify({ score, winner, message }));
  throw new TypeError(
    'end() takes { score: a number, winner: 0 or 1, message: some text }. Each one is optional.',
  );
}

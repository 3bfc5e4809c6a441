import type { Canvas } from '../graphics/canvas';
import { BLACK } from '../graphics/colour';
import type { Context, DeepReadonly, Game, Result, Seat } from './game';
import type { Size } from './geometry';
import type { Inputs } from './input';
import { Random } from './random';

/** With the inputs, all that decides a match. */
export interface Setup {
  readonly screen: Size;
  readonly seed: number;
  readonly players: 1 | 2;
}

/** One play of a game, from its first step to its result. */
export class Match<State = unknown> {
  readonly state: State;
  /** Set once the game has ended. */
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
      end: (result = {}) => void (this.result ??= result),
    };
    this.state = game.start(this.context);
  }

  step(inputs: Inputs): void {
    if (!this.result) this.game.update(this.state, inputs, this.context);
  }

  draw(canvas: Canvas, seat: Seat = 0): void {
    canvas.clear(BLACK);
    this.game.draw(this.state as DeepReadonly<State>, canvas, seat);
  }
}

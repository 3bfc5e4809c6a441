// `pipocket/testing`: plays a game from scripted input, with no clock, hardware or browser.
import type { Game, Result, Seat } from './engine/game';
import type { Point, Size } from './graphics/geometry';
import { buttonState, CENTRE, type Input, NO_INPUT } from './engine/input';
import { Match, type Setup } from './engine/match';
import { Canvas } from './graphics/canvas';
import type { Language } from './graphics/phrase';

/** The three shapes that a game should fit. */
export const SCREENS = {
  portrait: { width: 240, height: 320 },
  landscape: { width: 320, height: 240 },
  square: { width: 240, height: 240 },
} as const satisfies Record<string, Size>;

/** What a player's hands are doing. Whatever is left out is at rest. */
export interface Hands {
  /** The stick, which gives both tilt and position. */
  x?: number;
  y?: number;
  /** A button is `pressed` on the first step that it is held. */
  click?: boolean;
  a?: boolean;
  b?: boolean;
  tap?: Point;
}

/** Hands that stay as they are, or that decide at each step. */
export type Script<State> = Hands | ((state: State) => Hands);

export interface PlayOptions extends Partial<Setup> {
  language?: Language;
}

export class Playthrough<State> {
  /** Every tone that the game has asked for. */
  readonly tones: { hz: number; ms: number }[] = [];
  /** How many steps have been played. */
  steps = 0;
  /** What the game was given at the last step. */
  inputs: [Input, Input?] = [NO_INPUT];
  private readonly match: Match<State>;
  private readonly language?: Language;

  constructor(game: Game<State>, options: PlayOptions) {
    const { screen = SCREENS.portrait, seed = 1, players = 1 } = options;
    this.language = options.language;
    this.match = new Match(game, { screen, seed, players }, (hz, ms) => {
      this.tones.push({ hz, ms });
    });
  }

  /** The live state: a test may change it to set a scene. */
  get state(): State {
    return this.match.state;
  }

  /** `undefined` until the game ends. */
  get result(): Result | undefined {
    return this.match.result;
  }

  /** Plays `count` steps, or fewer if the game ends. */
  step(count = 1, player: Script<State> = {}, guest: Script<State> = {}): this {
    for (let played = 0; played < count && !this.result; played++) {
      const [lastPlayer, lastGuest] = this.inputs;
      this.inputs = [this.follow(player, lastPlayer)];
      if (this.match.setup.players === 2) this.inputs[1] = this.follow(guest, lastGuest);
      this.match.step(this.inputs);
      this.steps++;
    }
    return this;
  }

  /** What that seat sees now. */
  picture(seat: Seat = 0): Canvas {
    const canvas = new Canvas(this.match.setup.screen, this.language);
    this.match.draw(canvas, seat);
    return canvas;
  }

  private follow(script: Script<State>, last: Input = NO_INPUT): Input {
    const hands = typeof script === 'function' ? script(this.state) : script;
    const { click = false, a = false, b = false } = hands;
    const stick = { x: hands.x ?? CENTRE.x, y: hands.y ?? CENTRE.y };
    return {
      tilt: stick,
      position: stick,
      click: buttonState(click, click && !last.click.held),
      a: buttonState(a, a && !last.a.held),
      b: buttonState(b, b && !last.b.held),
      tap: hands.tap ?? null,
    };
  }
}

/** Starts a game: portrait, seed 1, one player and English unless the options say otherwise. */
export function play<State>(game: Game<State>, options: PlayOptions = {}): Playthrough<State> {
  return new Playthrough(game, options);
}

import { clamp, type Point, type Size } from '../graphics/geometry';

export interface ButtonState {
  /** Down during this step. Even the briefest tap is held for one step. */
  readonly held: boolean;
  /** Went down since the last step. */
  readonly pressed: boolean;
}

/** One player's controls during one step. Both axes run from −1 to +1, right and down positive. */
export interface Input {
  /** How hard the stick is pushed. Exactly 0 at rest. */
  readonly tilt: Readonly<Point>;
  /** Where the stick points, with no dead zone. A direction pad moves it and leaves it there. */
  readonly position: Readonly<Point>;
  readonly click: ButtonState;
  readonly a: ButtonState;
  readonly b: ButtonState;
  /** The pixel tapped since the last step, on a phone or in the simulator. */
  readonly tap: Readonly<Point> | null;
}

/** The console's player, then the guest if one has joined over the network. */
export type Inputs = readonly [Input, Input?];

export const BUTTONS = ['click', 'a', 'b'] as const;

export const RELEASED: ButtonState = Object.freeze({ held: false, pressed: false });
const HELD: ButtonState = Object.freeze({ held: true, pressed: false });
const PRESSED: ButtonState = Object.freeze({ held: true, pressed: true });
export const CENTRE: Readonly<Point> = Object.freeze({ x: 0, y: 0 });

export const NO_INPUT: Input = Object.freeze({
  tilt: CENTRE,
  position: CENTRE,
  click: RELEASED,
  a: RELEASED,
  b: RELEASED,
  tap: null,
});

export function buttonState(isDown: boolean, wasPressed: boolean): ButtonState {
  if (wasPressed) return PRESSED;
  return isDown ? HELD : RELEASED;
}

const PAD_PIXELS_A_STEP = 5;

/** Where one step of a direction pad takes a position. */
export function nudged(
  position: Readonly<Point>,
  pad: Readonly<Point>,
  screen: Size,
): Readonly<Point> {
  if (pad.x === 0 && pad.y === 0) return position;
  const along = (from: number, push: number, pixels: number): number =>
    clamp(Math.round((from + (push * PAD_PIXELS_A_STEP * 2) / pixels) * 1000) / 1000, -1, 1) || 0;
  return { x: along(position.x, pad.x, screen.width), y: along(position.y, pad.y, screen.height) };
}

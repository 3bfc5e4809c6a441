// The game API: all that a game may import. docs/api.md describes it.
export { defineGame } from './engine/game';
export type { Context, DeepReadonly, Game, Result, Seat } from './engine/game';
export { clamp, overlaps } from './graphics/geometry';
export type { Point, Rect, Size } from './graphics/geometry';
export type { ButtonState, Input, Inputs } from './engine/input';
export { repeatKey } from './engine/key-repeat';
export type { RepeatingKey } from './engine/key-repeat';
export type { Random } from './engine/random';
export { STEP_MS, steps } from './engine/time';
export type { Canvas } from './graphics/canvas';
export {
  BLACK,
  BLUE,
  CYAN,
  GREEN,
  GREY,
  GREY as GRAY,
  MAGENTA,
  ORANGE,
  RED,
  WHITE,
  YELLOW,
} from './graphics/colour';
export { mix, rgb } from './graphics/colour';
export type { Colour, Colour as Color } from './graphics/colour';
export { FONT } from './graphics/font';
export type { Language, Phrase } from './graphics/phrase';
export { sprite } from './graphics/sprite';
export type { Sprite } from './graphics/sprite';
export type { TextStyle } from './graphics/text-style';

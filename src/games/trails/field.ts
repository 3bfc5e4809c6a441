// The field is a picture of the walls and the trails. A line crashes on any pixel that is not floor.
import { type Colour, type Point, rgb, type Size } from 'pipocket';

export const FLOOR = rgb(8, 8, 24);
export const WALL = rgb(104, 112, 160);
export const CLOSING_WALL = rgb(128, 24, 56);
/** The scores are in a bar above the field. */
export const BAR_HEIGHT = 20;
export const BORDER = 2;

/** A line can go in this many directions. Heading 0 is to the right, and they count clockwise. */
export const HEADINGS = 120;
const DIRECTIONS = Array.from({ length: HEADINGS }, (_, heading): Point => {
  const angle = (2 * Math.PI * heading) / HEADINGS;
  return { x: Math.cos(angle), y: Math.sin(angle) };
});

/** A head feels this far ahead, in pixels. If it were less, the head would feel its own trail. */
const REACH = 2.5;
const FEELERS = [0, -HEADINGS / 8, HEADINGS / 8];

export interface Field extends Size {
  pixels: Uint16Array;
}

export interface Head extends Point {
  heading: number;
}

export function newField({ width, height }: Size): Field {
  const field = { width, height, pixels: new Uint16Array(width * height).fill(FLOOR) };
  paint(field, 0, 0, width, BAR_HEIGHT, WALL);
  for (let inset = 0; inset < BORDER; inset++) paintFrame(field, inset, WALL);
  return field;
}

export function paint(
  field: Field,
  x: number,
  y: number,
  width: number,
  height: number,
  colour: Colour,
): void {
  for (let row = y; row < y + height; row++)
    for (let column = x; column < x + width; column++)
      field.pixels[row * field.width + column] = colour;
}

/** Paints a frame that is one pixel thick, `inset` pixels from the edges of the field. */
export function paintFrame(field: Field, inset: number, colour: Colour): void {
  const top = BAR_HEIGHT + inset;
  const [width, height] = [field.width - 2 * inset, field.height - top - inset];
  paint(field, inset, top, width, 1, colour);
  paint(field, inset, top + height - 1, width, 1, colour);
  paint(field, inset, top, 1, height, colour);
  paint(field, inset + width - 1, top, 1, height, colour);
}

/** A trail is 3 pixels wide. */
export function paintTrail(field: Field, { x, y }: Point, colour: Colour): void {
  paint(field, Math.floor(x) - 1, Math.floor(y) - 1, 3, 3, colour);
}

export function directionOf(heading: number): Point {
  return DIRECTIONS[(heading + HEADINGS) % HEADINGS];
}

/** `turn` is −1 for left, +1 for right, or 0. */
export function advance(head: Head, turn: number, speed: number): void {
  head.heading = (head.heading + turn + HEADINGS) % HEADINGS;
  const { x, y } = DIRECTIONS[head.heading];
  head.x += x * speed;
  head.y += y * speed;
}

export function isBlocked({ pixels, width }: Field, head: Head): boolean {
  for (const feeler of FEELERS) {
    const { x, y } = directionOf(head.heading + feeler);
    const at = Math.floor(head.y + y * REACH) * width + Math.floor(head.x + x * REACH);
    if (pixels[at] !== FLOOR) return true;
  }
  return false;
}

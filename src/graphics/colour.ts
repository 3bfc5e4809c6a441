/** RGB565: five bits of red, six of green, five of blue. */
export type Colour = number;

function bits(channel: number, count: number): number {
  return Math.min(Math.max(channel, 0), 255) >> (8 - count);
}

/** Each channel runs from 0 to 255, and is kept within that. */
export function rgb(red: number, green: number, blue: number): Colour {
  return (bits(red, 5) << 11) | (bits(green, 6) << 5) | bits(blue, 5);
}

/** Red, green and blue, each from 0 to 255. */
export function channels(colour: Colour): [number, number, number] {
  const [red, green, blue] = [colour >> 11, (colour >> 5) & 63, colour & 31];
  return [(red << 3) | (red >> 2), (green << 2) | (green >> 4), (blue << 3) | (blue >> 2)];
}

/** `from` at 0, `to` at 1, and a blend in between. */
export function mix(from: Colour, to: Colour, amount: number): Colour {
  return (
    blend(from, to, amount, 11, 31) |
    blend(from, to, amount, 5, 63) |
    blend(from, to, amount, 0, 31)
  );
}

function blend(from: Colour, to: Colour, amount: number, shift: number, mask: number): number {
  const start = (from >> shift) & mask;
  const end = (to >> shift) & mask;
  return Math.round(start + (end - start) * Math.min(Math.max(amount, 0), 1)) << shift;
}

export const BLACK = rgb(0, 0, 0);
export const WHITE = rgb(255, 255, 255);
export const GREY = rgb(128, 128, 128);
export const RED = rgb(255, 0, 0);
export const ORANGE = rgb(255, 144, 0);
export const YELLOW = rgb(255, 255, 0);
export const GREEN = rgb(0, 255, 0);
export const CYAN = rgb(0, 255, 255);
export const BLUE = rgb(0, 0, 255);
export const MAGENTA = rgb(255, 0, 255);

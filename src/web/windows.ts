// Pictures on a WebSocket: window after window, each x, y, width, height and then its RGB565
// pixels, all as little-endian 16-bit words.
import type { Rect, Size } from '../graphics/geometry';

const HEADER_WORDS = 4;

export interface Picture extends Size {
  readonly pixels: Uint16Array;
}

export function encodeWindows(picture: Picture, windows: readonly Rect[]): Uint16Array {
  const length = windows.reduce((sum, { width, height }) => sum + HEADER_WORDS + width * height, 0);
  const words = new Uint16Array(length);
  let at = 0;
  for (const { x, y, width, height } of windows) {
    words.set([x, y, width, height], at);
    at += HEADER_WORDS;
    for (let row = y; row < y + height; row++, at += width) {
      const start = row * picture.width + x;
      words.set(picture.pixels.subarray(start, start + width), at);
    }
  }
  return words;
}

/** Paints the windows and returns them. It throws at the first that is cut short or out of bounds. */
export function paintWindows(picture: Picture, message: ArrayBuffer): Rect[] {
  const words = new Uint16Array(message);
  const windows: Rect[] = [];
  for (let at = 0; at < words.length;) {
    const [x, y, width, height] = words.subarray(at, (at += HEADER_WORDS));
    const fits = x + width <= picture.width && y + height <= picture.height;
    if (!(fits && width * height > 0 && at + width * height <= words.length)) {
      throw new RangeError('A window does not fit its picture or its message.');
    }
    for (let row = y; row < y + height; row++, at += width) {
      picture.pixels.set(words.subarray(at, at + width), row * picture.width + x);
    }
    windows.push({ x, y, width, height });
  }
  return windows;
}

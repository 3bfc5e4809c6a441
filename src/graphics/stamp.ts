import type { Colour } from './colour';
import type { Size } from './geometry';

/**
 * A picture that is ready to be drawn two pixels at a time. For each pair of pixels it holds two
 * 32-bit words: the bits of the background to keep, and the bits to add.
 */
export class Stamp {
  private readonly words: Int32Array;
  private readonly pairs: number;
  private readonly rows: number;

  /** `indent` is 1 if the picture starts at the second pixel of a pair. */
  constructor(
    { width, height, pixels }: Size & { pixels: readonly (Colour | null)[] },
    scale: number,
    indent: number,
  ) {
    this.pairs = Math.ceil((indent + width * scale) / 2);
    this.rows = height * scale;
    this.words = new Int32Array(2 * this.pairs * this.rows);
    const halves = new Uint16Array(this.words.buffer);
    for (let row = 0; row < this.rows; row++) {
      const sourceRow = Math.floor(row / scale) * width;
      for (let x = 0; x < 2 * this.pairs; x++) {
        const column = Math.floor((x - indent) / scale);
        const colour = column >= 0 && column < width ? pixels[sourceRow + column] : null;
        const at = 4 * (row * this.pairs + (x >> 1)) + (x & 1);
        if (colour === null) halves[at] = 0xffff;
        else halves[at + 2] = colour;
      }
    }
  }

  /** `target` holds a picture of that size, whose width is even. Part of the stamp must be on it. */
  press(target: Int32Array, { width, height }: Size, x: number, y: number): void {
    const { words, pairs } = this;
    const pairsAcross = width >> 1;
    const left = x >> 1;
    const first = Math.max(-left, 0);
    const count = Math.min(pairs, pairsAcross - left) - first;
    const lastRow = Math.min(this.rows, height - y);
    for (let row = Math.max(-y, 0); row < lastRow; row++) {
      let from = 2 * (row * pairs + first);
      let to = (y + row) * pairsAcross + left + first;
      for (const end = to + count; to < end; to++, from += 2) {
        target[to] = (target[to] & words[from]) | words[from + 1];
      }
    }
  }
}

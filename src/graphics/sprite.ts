import { checkColour, type Colour } from './colour';
import { shown } from './mistakes';
import { Stamp } from './stamp';

export interface Sprite {
  readonly width: number;
  readonly height: number;
  /** The colours, row by row. `null` lets the background show through. */
  readonly pixels: readonly (Colour | null)[];
}

/** A sprite that is drawn larger than this keeps no stamp, which limits the memory that stamps use. */
const LARGEST_STAMP = { scale: 8, pixels: 320 * 320 };

/** A sprite whose pixels never change. So it can keep them in a form that is quick to draw. */
export class FixedSprite implements Sprite {
  /** Two stamps for each scale: one for an even x, and one for an odd x. */
  readonly #stamps: Stamp[] = [];

  constructor(
    readonly width: number,
    readonly height: number,
    readonly pixels: readonly (Colour | null)[],
  ) {
    Object.freeze(pixels);
    Object.freeze(this);
  }

  stampFor(x: number, scale: number): Stamp | undefined {
    const size = this.width * this.height * scale * scale;
    if (scale > LARGEST_STAMP.scale || size > LARGEST_STAMP.pixels) return undefined;
    return (this.#stamps[2 * (scale - 1) + (x & 1)] ??= new Stamp(this, scale, x & 1));
  }
}

/** Makes a picture from rows of characters. A dot or a space is transparent. */
export function sprite(
  rows: readonly string[] | string,
  palette: Readonly<Record<string, Colour>>,
): Sprite {
  const lines = typeof rows === 'string' ? linesOf(rows) : rows;
  if (!Array.isArray(lines) || !lines.every((row) => typeof row === 'string' || Array.isArray(row)))
    throw new TypeError(`A sprite needs rows of text, such as ['.#.', '###'], not ${shown(rows)}.`);
  if (typeof palette !== 'object' || palette === null)
    throw new TypeError("A sprite needs a palette after its rows, such as { '#': RED }.");

  const cells = lines.map((row) => [...row]);
  const width = Math.max(0, ...cells.map((row) => row.length));
  const pixels = cells.flatMap((row, y) =>
    Array.from({ length: width }, (_, x) => {
      const cell = row[x] ?? '.';
      if (cell in palette) return palette[cell] === null ? null : checkColour(palette[cell]);
      if (cell === '.' || cell === ' ') return null;
      throw new Error(`Row ${y + 1} of a sprite uses "${cell}". Add it to the sprite's palette.`);
    }),
  );
  return new FixedSprite(width, lines.length, pixels);
}

/** Splits text that was written between backticks, and drops the indent that its lines share. */
function linesOf(text: string): string[] {
  const lines = text.replace(/^[ \t]*\r?\n|\s+$/g, '').split(/\r?\n/);
  const indents = lines.map((line) => line.search(/\S/)).filter((indent) => indent >= 0);
  return lines.map((line) => line.slice(Math.min(...indents)).trimEnd());
}

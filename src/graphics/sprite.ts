import type { Colour } from './colour';

export interface Sprite {
  readonly width: number;
  readonly height: number;
  /** Row by row; `null` lets the background through. */
  readonly pixels: readonly (Colour | null)[];
}

/** Makes a picture from rows of characters. A dot or a space is transparent. */
export function sprite(rows: readonly string[], palette: Readonly<Record<string, Colour>>): Sprite {
  const cells = rows.map((row) => [...row]);
  const width = Math.max(0, ...cells.map((row) => row.length));
  const pixels = cells.flatMap((row, y) =>
    Array.from({ length: width }, (_, x) => {
      const cell = row[x] ?? '.';
      if (cell in palette) return palette[cell];
      if (cell === '.' || cell === ' ') return null;
      throw new Error(`Row ${y + 1} of a sprite uses "${cell}". Add it to the sprite's palette.`);
    }),
  );
  return { width, height: rows.length, pixels };
}

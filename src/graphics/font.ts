import { ACCENTS, LETTERS } from './glyphs';

/** A character's cell at scale 1, the gap to the next one included. */
export const FONT = { width: 6, height: 8 } as const;

/** One number a row; bit 0 is the leftmost pixel. */
export type Glyph = readonly number[];

const CEDILLA = '\u0327';
const COMBINING_MARK = /[\u0300-\u036f]/;

function readStrips(strips: Record<string, string[]>): Map<number, Glyph> {
  const found = new Map<number, Glyph>();
  for (const [characters, rows] of Object.entries(strips)) {
    for (let index = 0; index < characters.length; index++) {
      const glyph = rows.map((row) => readRow(row, index * FONT.width));
      found.set(characters.charCodeAt(index), glyph);
    }
  }
  return found;
}

function readRow(row: string, start: number): number {
  let bits = 0;
  for (let x = 0; x < FONT.width; x++) if (row[start + x] === '#') bits |= 1 << x;
  return bits;
}

const glyphs = readStrips(LETTERS);
const accents = readStrips(ACCENTS);
const MISSING = glyphs.get('□'.charCodeAt(0))!;

/** Builds é from e and its accent. A no-break space falls out as a plain one. */
function compose(character: string): Glyph {
  const parts = character.normalize('NFKD');
  const letter = glyphs.get(parts.charCodeAt(0)) ?? MISSING;
  const accent = accents.get(parts.charCodeAt(1));
  if (!accent) return letter;
  if (parts[1] === CEDILLA) return letter.map((row, y) => row | accent[y]);
  // The accent takes the top two rows, so a capital gives up its second and sixth.
  const isCapital = parts[0] !== parts[0].toLowerCase();
  const body = isCapital ? letter.filter((_, y) => y !== 1 && y !== 5) : letter.slice(2);
  return [accent[0], accent[1], ...body];
}

export function glyphFor(charCode: number): Glyph {
  if (!glyphs.has(charCode)) glyphs.set(charCode, compose(String.fromCharCode(charCode)));
  return glyphs.get(charCode)!;
}

/** Joins letters to accents typed apart from them, as macOS does, so that each takes one cell. */
export function oneCellEach(text: string): string {
  return COMBINING_MARK.test(text) ? text.normalize() : text;
}

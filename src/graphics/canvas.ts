import { checkColour, type Colour } from './colour';
import { FONT, type Glyph, glyphFor, linesOfCells } from './font';
import type { Size } from './geometry';
import { checkNumber, pixelOf, shown, wholeScale } from './mistakes';
import { checkPhrase, type Language, type Phrase, translate } from './phrase';
import { FixedSprite, type Sprite } from './sprite';
import { type FullStyle, fullStyle, type TextStyle } from './text-style';

/** For a row this long, the built-in `fill` is quicker than a loop. */
const LONG_ROW = 32;

/** A picture in RGB565. Positions are rounded down. Whatever falls outside is not drawn. */
export class Canvas implements Size {
  readonly width: number;
  readonly height: number;
  /** The colours, row by row from the top left. */
  readonly pixels: Uint16Array;
  /** The same memory, two pixels at a time. It is missing if the width is odd. */
  private readonly pairs?: Int32Array;

  constructor(
    size: Size,
    /** The language in which phrases are drawn. */
    public language: Language = 'en',
  ) {
    this.width = size.width;
    this.height = size.height;
    this.pixels = new Uint16Array(size.width * size.height);
    this.pairs = size.width % 2 === 0 ? new Int32Array(this.pixels.buffer) : undefined;
  }

  clear(colour: Colour): void {
    this.pixels.fill(checkColour(colour));
  }

  /** It is `undefined` outside the canvas. */
  colourAt(x: number, y: number): Colour | undefined {
    const at = this.indexOf(pixelOf(x, 'x'), pixelOf(y, 'y'));
    return at < 0 ? undefined : this.pixels[at];
  }

  pixel(x: number, y: number, colour: Colour): void {
    this.dot(pixelOf(x, 'x'), pixelOf(y, 'y'), checkColour(colour));
  }

  /** A negative width goes to the left of `x`, and a negative height goes up from `y`. */
  fillRect(x: number, y: number, width: number, height: number, colour: Colour): void {
    const left = pixelOf(x, 'x');
    const top = pixelOf(y, 'y');
    const across = Math.trunc(checkNumber(width, 'width'));
    const down = Math.trunc(checkNumber(height, 'height'));
    this.box(
      left + Math.min(across, 0),
      top + Math.min(down, 0),
      Math.abs(across),
      Math.abs(down),
      checkColour(colour),
    );
  }

  /** Draws the outermost pixels of what `fillRect` would cover. */
  strokeRect(x: number, y: number, width: number, height: number, colour: Colour): void {
    const across = Math.abs(Math.trunc(checkNumber(width, 'width')));
    const down = Math.abs(Math.trunc(checkNumber(height, 'height')));
    const left = pixelOf(x, 'x') - (width < 0 ? across : 0);
    const top = pixelOf(y, 'y') - (height < 0 ? down : 0);
    checkColour(colour);
    if (across === 0 || down === 0) return;
    this.box(left, top, across, 1, colour);
    this.box(left, top, 1, down, colour);
    this.box(left, top + down - 1, across, 1, colour);
    this.box(left + across - 1, top, 1, down, colour);
  }

  /** Both ends are drawn. */
  line(fromX: number, fromY: number, toX: number, toY: number, colour: Colour): void {
    const x = pixelOf(fromX, 'fromX');
    const y = pixelOf(fromY, 'fromY');
    const dx = pixelOf(toX, 'toX') - x;
    const dy = pixelOf(toY, 'toY') - y;
    checkColour(colour);
    if (Math.abs(dx) > Math.abs(dy)) {
      const last = Math.min(Math.max(x, x + dx), this.width - 1);
      for (let column = Math.max(Math.min(x, x + dx), 0); column <= last; column++) {
        this.dot(column, y + nearest(((column - x) * dy) / dx), colour);
      }
    } else {
      const last = Math.min(Math.max(y, y + dy), this.height - 1);
      for (let row = Math.max(Math.min(y, y + dy), 0); row <= last; row++) {
        this.dot(x + nearest(((row - y) * dx) / (dy || 1)), row, colour);
      }
    }
  }

  /** Draws a disc whose centre is at (x, y). */
  fillCircle(x: number, y: number, radius: number, colour: Colour): void {
    this.ring(x, y, radius, Infinity, colour);
  }

  strokeCircle(x: number, y: number, radius: number, colour: Colour): void {
    this.ring(x, y, radius, 1, colour);
  }

  sprite(sprite: Sprite, x: number, y: number, scale = 1): void {
    if (!sprite?.pixels) throw new TypeError(`${shown(sprite)} is not a sprite. Use sprite().`);
    const left = pixelOf(x, 'x');
    const top = pixelOf(y, 'y');
    const size = scale === 1 ? 1 : wholeScale(scale);
    const { width, height, pixels } = sprite;
    if (left >= this.width || left + width * size <= 0) return;
    if (top >= this.height || top + height * size <= 0) return;

    const stamp = this.pairs && sprite instanceof FixedSprite && sprite.stampFor(left, size);
    if (stamp) return stamp.press(this.pairs, this, left | 0, top | 0);
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        const colour = pixels[row * width + column];
        if (colour === null) continue;
        if (size === 1) this.dot(left + column, top + row, colour);
        else this.box(left + column * size, top + row * size, size, size, colour);
      }
    }
  }

  /** Copies another canvas onto this one. */
  paste(source: Canvas, x: number, y: number): void {
    const left = pixelOf(x, 'x');
    const top = pixelOf(y, 'y');
    const from = Math.max(-left, 0);
    const to = Math.min(source.width, this.width - left);
    const lastRow = Math.min(source.height, this.height - top);
    for (let row = Math.max(-top, 0); row < lastRow && from < to; row++) {
      const line = source.pixels.subarray(row * source.width + from, row * source.width + to);
      this.pixels.set(line, (top + row) * this.width + left + from);
    }
  }

  /** `y` is the top of the text. "\n" starts a new line. */
  text(phrase: Phrase, x: number, y: number, style?: TextStyle | Colour): void {
    this.write(this.linesOf(phrase), checkNumber(x, 'x'), pixelOf(y, 'y'), fullStyle(style));
  }

  /** Draws each line half way between the canvas's sides. */
  centredText(phrase: Phrase, y: number, style?: Omit<TextStyle, 'align'> | Colour): void {
    const { colour, scale } = fullStyle(style);
    this.text(phrase, this.width / 2, y, { colour, scale, align: 'centre' });
  }

  /** The same as `centredText`. */
  centeredText(phrase: Phrase, y: number, style?: Omit<TextStyle, 'align'> | Colour): void {
    this.centredText(phrase, y, style);
  }

  /** The same as `colourAt`. */
  colorAt(x: number, y: number): Colour | undefined {
    return this.colourAt(x, y);
  }

  /** The width of the longest line in pixels, without the gap after its last character. */
  textWidth(phrase: Phrase, scale = 1): number {
    let widest = 0;
    for (const line of this.linesOf(phrase)) widest = Math.max(widest, widthOf(line));
    return widest * wholeScale(scale);
  }

  // The methods below take whole numbers that have been checked already.

  /** It is −1 outside the canvas. */
  private indexOf(x: number, y: number): number {
    return x >= 0 && x < this.width && y >= 0 && y < this.height ? y * this.width + x : -1;
  }

  private dot(x: number, y: number, colour: Colour): void {
    const at = this.indexOf(x, y);
    if (at >= 0) this.pixels[at] = colour;
  }

  private box(x: number, y: number, across: number, down: number, colour: Colour): void {
    const { pixels, width } = this;
    const left = Math.max(x, 0);
    const top = Math.max(y, 0);
    const right = Math.min(x + across, width);
    const bottom = Math.min(y + down, this.height);
    if (!(left < right && top < bottom)) return;
    const length = (right - left) | 0;
    const end = (bottom * width) | 0;
    let start = (top * width + left) | 0;
    if (length === width) pixels.fill(colour, start, end);
    else if (length >= LONG_ROW)
      for (; start < end; start += width) pixels.fill(colour, start, start + length);
    else
      for (; start < end; start += width)
        for (let at = start; at < start + length; at++) pixels[at] = colour;
  }

  private ring(atX: number, atY: number, radius: number, thickness: number, colour: Colour): void {
    const x = pixelOf(atX, 'x');
    const y = pixelOf(atY, 'y');
    const outer = Math.abs(checkNumber(radius, 'radius'));
    const inner = thickness < outer ? outer - thickness : 0;
    const bottom = Math.min(y + outer, this.height);
    checkColour(colour);
    for (let row = Math.max(Math.floor(y - outer), 0); row < bottom; row++) {
      const reach = halfChord(outer, row + 0.5 - y);
      const hole = inner && halfChord(inner, row + 0.5 - y);
      this.box(x - reach, row, hole ? reach - hole : 2 * reach, 1, colour);
      if (hole) this.box(x + hole, row, reach - hole, 1, colour);
    }
  }

  private linesOf(phrase: Phrase): string[] {
    return linesOfCells(translate(checkPhrase(phrase), this.language));
  }

  private write(lines: string[], x: number, y: number, { colour, scale, anchor }: FullStyle): void {
    const cellWidth = FONT.width * scale;
    const cellHeight = FONT.height * scale;
    for (let row = 0, top = y; row < lines.length && top < this.height; row++, top += cellHeight) {
      const line = lines[row];
      let left = Math.floor(x - widthOf(line) * scale * anchor);
      for (let at = 0; at < line.length && left < this.width; at++, left += cellWidth) {
        if (left + cellWidth > 0)
          this.glyph(glyphFor(line.charCodeAt(at)), left, top, scale, colour);
      }
    }
  }

  private glyph(glyph: Glyph, x: number, y: number, scale: number, colour: Colour): void {
    for (let at = 0; at < glyph.length; at += 4) {
      const left = x + glyph[at] * scale;
      const top = y + glyph[at + 1] * scale;
      this.box(left, top, glyph[at + 2] * scale, glyph[at + 3] * scale, colour);
    }
  }
}

function widthOf(line: string): number {
  return Math.max(line.length * FONT.width - 1, 0);
}

/** The same as Math.round, which is several times slower. */
function nearest(value: number): number {
  return Math.floor(value + 0.5);
}

function halfChord(radius: number, fromCentre: number): number {
  return nearest(Math.sqrt(Math.max(radius * radius - fromCentre * fromCentre, 0)));
}

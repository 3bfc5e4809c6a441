import type { Size } from './geometry';
import { type Colour, WHITE } from './colour';
import { FONT, type Glyph, glyphFor, oneCellEach } from './font';
import { type Language, type Phrase, translate } from './phrase';
import type { Sprite } from './sprite';

export interface TextStyle {
  /** White unless given. */
  colour?: Colour;
  /** A whole number; 1 unless given. */
  scale?: number;
  /** Which part of the text stands at `x`; its left end unless given. */
  align?: 'left' | 'centre' | 'right';
}

const ALIGNMENT = { left: 0, centre: 0.5, right: 1 };
const PLAIN: TextStyle = {};

/** A picture in RGB565. Positions are truncated, and whatever falls outside is clipped. */
export class Canvas implements Size {
  readonly width: number;
  readonly height: number;
  /** Row by row, from the top left. */
  readonly pixels: Uint16Array;

  constructor(
    size: Size,
    /** Which wording of a phrase is drawn. */
    public language: Language = 'en',
  ) {
    this.width = size.width;
    this.height = size.height;
    this.pixels = new Uint16Array(size.width * size.height);
  }

  clear(colour: Colour): void {
    checkColour(colour);
    this.pixels.fill(colour);
  }

  /** `undefined` outside the canvas. */
  colourAt(x: number, y: number): Colour | undefined {
    if (x < 0 || x >= this.width || y < 0) return undefined;
    return this.pixels[Math.trunc(y) * this.width + Math.trunc(x)];
  }

  pixel(x: number, y: number, colour: Colour): void {
    this.fillRect(x, y, 1, 1, colour);
  }

  fillRect(x: number, y: number, width: number, height: number, colour: Colour): void {
    checkColour(colour);
    const left = Math.max(Math.trunc(x), 0);
    const top = Math.max(Math.trunc(y), 0);
    const right = Math.min(Math.trunc(x) + Math.trunc(width), this.width);
    const bottom = Math.min(Math.trunc(y) + Math.trunc(height), this.height);
    for (let row = top; row < bottom; row++) {
      const start = row * this.width;
      for (let at = start + left; at < start + right; at++) this.pixels[at] = colour;
    }
  }

  /** The outermost pixels of what `fillRect` would cover. */
  strokeRect(x: number, y: number, width: number, height: number, colour: Colour): void {
    if (width < 1 || height < 1) return;
    this.fillRect(x, y, width, 1, colour);
    this.fillRect(x, y, 1, height, colour);
    this.fillRect(x, Math.trunc(y) + Math.trunc(height) - 1, width, 1, colour);
    this.fillRect(Math.trunc(x) + Math.trunc(width) - 1, y, 1, height, colour);
  }

  /** Both ends are drawn. */
  line(fromX: number, fromY: number, toX: number, toY: number, colour: Colour): void {
    const x = Math.trunc(fromX);
    const y = Math.trunc(fromY);
    const dx = Math.trunc(toX) - x;
    const dy = Math.trunc(toY) - y;
    if (Math.abs(dx) > Math.abs(dy)) {
      const last = Math.min(Math.max(x, x + dx), this.width - 1);
      for (let column = Math.max(Math.min(x, x + dx), 0); column <= last; column++) {
        this.pixel(column, y + Math.round(((column - x) * dy) / dx), colour);
      }
    } else {
      const last = Math.min(Math.max(y, y + dy), this.height - 1);
      for (let row = Math.max(Math.min(y, y + dy), 0); row <= last; row++) {
        this.pixel(x + Math.round(((row - y) * dx) / (dy || 1)), row, colour);
      }
    }
  }

  /** A disc around (x, y), twice `radius` across. */
  fillCircle(x: number, y: number, radius: number, colour: Colour): void {
    this.ring(Math.trunc(x), Math.trunc(y), radius, 0, colour);
  }

  strokeCircle(x: number, y: number, radius: number, colour: Colour): void {
    this.ring(Math.trunc(x), Math.trunc(y), radius, Math.max(radius - 1, 0), colour);
  }

  sprite(sprite: Sprite, x: number, y: number, scale = 1): void {
    const left = Math.trunc(x);
    const top = Math.trunc(y);
    const size = wholeScale(scale);
    for (let row = 0; row < sprite.height; row++) {
      for (let column = 0; column < sprite.width; column++) {
        const colour = sprite.pixels[row * sprite.width + column];
        if (colour === null) continue;
        this.fillRect(left + column * size, top + row * size, size, size, colour);
      }
    }
  }

  /** Copies another canvas onto this one. */
  paste(source: Canvas, x: number, y: number): void {
    const left = Math.trunc(x);
    const top = Math.trunc(y);
    const from = Math.max(-left, 0);
    const to = Math.min(source.width, this.width - left);
    const lastRow = Math.min(source.height, this.height - top);
    for (let row = Math.max(-top, 0); row < lastRow && from < to; row++) {
      const line = source.pixels.subarray(row * source.width + from, row * source.width + to);
      this.pixels.set(line, (top + row) * this.width + left + from);
    }
  }

  /** One line, its top at `y`. */
  text(phrase: Phrase, x: number, y: number, style: TextStyle = PLAIN): void {
    const text = oneCellEach(translate(phrase, this.language));
    const scale = wholeScale(style.scale ?? 1);
    const left = Math.trunc(x - this.textWidth(text, scale) * ALIGNMENT[style.align ?? 'left']);
    for (let index = 0; index < text.length; index++) {
      const glyph = glyphFor(text.charCodeAt(index));
      const glyphLeft = left + index * FONT.width * scale;
      this.glyph(glyph, glyphLeft, Math.trunc(y), scale, style.colour ?? WHITE);
    }
  }

  /** One line, midway between the canvas's sides. */
  centredText(phrase: Phrase, y: number, style: Omit<TextStyle, 'align'> = PLAIN): void {
    this.text(phrase, (this.width - this.textWidth(phrase, style.scale)) / 2, y, style);
  }

  /** In pixels, without the gap after the last character. */
  textWidth(phrase: Phrase, scale = 1): number {
    const { length } = oneCellEach(translate(phrase, this.language));
    return Math.max(length * FONT.width - 1, 0) * wholeScale(scale);
  }

  private glyph(glyph: Glyph, x: number, y: number, scale: number, colour: Colour): void {
    for (let row = 0; row < FONT.height; row++) {
      for (let column = 0, bits = glyph[row]; bits !== 0; column++, bits >>= 1) {
        if (bits & 1) this.fillRect(x + column * scale, y + row * scale, scale, scale, colour);
      }
    }
  }

  private ring(x: number, y: number, outer: number, inner: number, colour: Colour): void {
    const bottom = Math.min(y + outer, this.height);
    for (let row = Math.max(Math.floor(y - outer), 0); row < bottom; row++) {
      const reach = halfChord(outer, row + 0.5 - y);
      const hole = halfChord(inner, row + 0.5 - y);
      this.fillRect(x - reach, row, reach - hole, 1, colour);
      this.fillRect(x + hole, row, reach - hole, 1, colour);
    }
  }
}

/** Users' games run without a type check, and 'red' would draw black on black. */
function checkColour(colour: Colour): void {
  if (typeof colour === 'number') return;
  throw new TypeError(`${JSON.stringify(colour)} is not a colour. Use RED or rgb(255, 0, 0).`);
}

function halfChord(radius: number, fromCentre: number): number {
  return Math.round(Math.sqrt(Math.max(radius ** 2 - fromCentre ** 2, 0)));
}

function wholeScale(scale: number): number {
  return Math.max(Math.trunc(scale), 1);
}

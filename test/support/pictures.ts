import { BLACK, BLUE, GREEN, RED, WHITE } from '../../src/graphics/colour';

const LEGEND = new Map([
  [BLACK, '.'],
  [WHITE, '#'],
  [RED, 'R'],
  [GREEN, 'G'],
  [BLUE, 'B'],
]);

/** A picture, or a part of it, as rows of characters. Other colours show as "?". */
export function rows(
  picture,
  { x = 0, y = 0, width = picture.width, height = picture.height } = {},
) {
  return Array.from({ length: height }, (_, row) => {
    const start = (y + row) * picture.width + x;
    const pixels = picture.pixels.subarray(start, start + width);
    return Array.from(pixels, (colour) => LEGEND.get(colour) ?? '?').join('');
  });
}

/** How many pixels differ. Far quicker than `toEqual`, and far shorter when it fails. */
export function differences(one, other) {
  let count = Math.abs(one.pixels.length - other.pixels.length);
  for (let at = 0; at < one.pixels.length; at++) if (one.pixels[at] !== other.pixels[at]) count++;
  return count;
}

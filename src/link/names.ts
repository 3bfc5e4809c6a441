import { randomInt } from 'node:crypto';

// With no vowels, a code cannot spell a word. No letter here looks like a digit on a small screen.
const LETTERS = 'CDFGHJKLMNPQRTVWXY';

export function randomLetters(length: number): string {
  return Array.from({ length }, () => LETTERS[randomInt(LETTERS.length)]).join('');
}

/** Chosen at each start, because copies of an SD card share a host name and machine ID. */
export const CONSOLE_NAME = `pipocket-${randomInt(10_000, 100_000)}`;

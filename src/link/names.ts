import { randomInt } from 'node:crypto';

// No vowels, so no words; and nothing that looks like a digit on a small screen.
const LETTERS = 'CDFGHJKLMNPQRTVWXY';

export function randomLetters(length: number): string {
  return Array.from({ length }, () => LETTERS[randomInt(LETTERS.length)]).join('');
}

/** Drawn at each start, since clones of one SD card share their host name and machine ID. */
export const CONSOLE_NAME = `pipocket-${randomInt(10_000, 100_000)}`;

// Users' games run without a type check. So each call checks its arguments once, and throws an error
// that the console shows with the game's file and line.

/** A value as it would be written in code, short enough for a message. */
export function shown(value: unknown): string {
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object' && value !== null) return 'an object';
  return typeof value === 'string' ? JSON.stringify(value.slice(0, 40)) : String(value);
}

export function checkNumber(value: number, name: string): number {
  if (typeof value !== 'number' || Number.isNaN(value)) throw notANumber(value, name);
  return value;
}

/** Checks a position, and rounds it down to a whole pixel. */
export function pixelOf(position: number, name: string): number {
  return Math.floor(checkNumber(position, name));
}

/** Checks a scale, and makes it a whole number of 1 or more. */
export function wholeScale(scale: number): number {
  if (checkNumber(scale, 'scale') < 0 || scale === Infinity)
    throw new RangeError(`scale is ${scale}. It must be a whole number, such as 1, 2 or 3.`);
  return Math.max(Math.floor(scale), 1);
}

function notANumber(value: unknown, name: string): TypeError {
  const isTypo = value === undefined || Number.isNaN(value);
  const hint = isTypo ? ' Look for a missing argument, or a name that is spelled wrong.' : '';
  return new TypeError(`${name} is ${shown(value)}, but it must be a number.${hint}`);
}

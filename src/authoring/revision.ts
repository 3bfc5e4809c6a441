import { createHash } from 'node:crypto';
import type { Bundle } from './sandbox';

/** Tells one version of a game's code from another, for recordings. */
export function revisionOf({ code }: Bundle): string {
  return createHash('sha256').update(code).digest('hex').slice(0, 12);
}

import { createHash } from 'node:crypto';
import type { Bundle } from './sandbox/messages';

/** A hash of a game's code. A recording uses it to find the version that it was made with. */
export function revisionOf({ code }: Bundle): string {
  return createHash('sha256').update(code).digest('hex').slice(0, 12);
}

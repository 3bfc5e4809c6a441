import { isBuiltIn } from '../games';

/** These games came after the first release, so a user's game may already have one of their ids. */
const LATER_GAMES = ['summit', 'stack', 'trails'];

/** Whether this id is closed to users' games. */
export function isReserved(id: string): boolean {
  return isBuiltIn(id) && !LATER_GAMES.includes(id);
}

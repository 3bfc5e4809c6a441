import type { Player } from './player';
import { pong } from './pong';

export type { Player } from './player';

/** By game id, a competent player for seat 0 of that game played alone. */
export const PLAYERS = { pong } as Record<string, Player>;

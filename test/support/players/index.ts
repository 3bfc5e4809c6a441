import { bricks, duel, paddle, pong, turbo, versus } from './paddles';
import type { Player } from './player';
import { scud } from './scud';
import { snake } from './snake';

export type { Player } from './player';

const players = { pong, turbo, duel, versus, paddle, bricks, snake, scud };

/** By game id, a competent player for seat 0 of that game played alone. */
export const PLAYERS = players as Record<string, Player>;

import { bricks, duel, paddle, pong, turbo, versus } from './paddles';
import type { Player } from './player';
import { scud } from './scud';
import { snake } from './snake';
import { stack } from './stack';
import { summit } from './summit';
import { trails } from './trails';

export type { Player } from './player';

const players = { pong, summit, stack, trails, bricks, snake, scud, turbo, duel, versus, paddle };

/** A good computer player for each game, by its id. It plays as the first and only player. */
export const PLAYERS = players as Record<string, Player>;

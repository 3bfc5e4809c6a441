import type { Game } from 'pipocket';
import { bricks } from './bricks';
import { duel } from './duel';
import { paddle } from './paddle';
import { pong } from './pong';
import { scud } from './scud';
import { snake } from './snake';
import { turbo } from './turbo';
import { versus } from './versus';

/** In the launcher's order. */
export const GAMES: readonly Game[] = [pong, turbo, duel, versus, paddle, bricks, snake, scud];

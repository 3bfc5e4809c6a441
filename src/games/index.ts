import type { Game } from 'pipocket';
import { bricks } from './bricks';
import { duel } from './duel';
import { paddle } from './paddle';
import { pong } from './pong';
import { scud } from './scud';
import { snake } from './snake';
import { stack } from './stack';
import { summit } from './summit';
import { trails } from './trails';
import { turbo } from './turbo';
import { versus } from './versus';

/** The launcher lists the games in this order. */
export const GAMES: readonly Game[] = [
  pong,
  summit,
  stack,
  trails,
  bricks,
  snake,
  scud,
  turbo,
  duel,
  versus,
  paddle,
];

export function isBuiltIn(id: string): boolean {
  return GAMES.some((game) => game.id === id);
}

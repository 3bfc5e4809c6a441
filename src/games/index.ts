import type { Game } from 'pipocket';
import { pong } from './pong';

/** In the launcher's order. */
export const GAMES: readonly Game[] = [pong];

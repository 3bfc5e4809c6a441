import type { State } from '../../../src/games/summit/rules';
import type { Player } from './player';
import { findRoute, type Press } from './summit-route';

const routes: Press[][] = [];

/** Climbs every level in turn, and is never hurt. */
export const summit: Player<State> =
  () =>
  ({ scene, level, age }) => {
    if (scene.name !== 'climb') return { a: age % 30 === 29 };
    return (routes[level] ??= findRoute(level))[scene.climb.steps];
  };

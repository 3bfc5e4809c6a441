import type { Point } from 'pipocket';
import { isDeadly } from '../../../src/games/snake/rules';
import type { State } from '../../../src/games/snake/state';
import type { Player } from './player';

const HEADINGS = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

/** Just before each move, it turns towards the food, by a way with room for the whole snake. */
export const snake: Player<State> = () => (state) => {
  if (state.moveIn > 1) return {};
  const { grid, body } = state;
  const goal = state.food ?? { x: grid.columns / 2, y: grid.rows / 2 };
  const choices = HEADINGS.map((heading) => {
    const cell = next(body[0], heading);
    const across = Math.abs(goal.x - cell.x);
    const down = Math.abs(goal.y - cell.y);
    // Lining up with the food early avoids a U-turn by a wall, where a rock can trap the snake.
    const cost = across + down + Math.min(across, down) / 2;
    return { heading, cost, room: roomFrom(state, cell, 2 * body.length) };
  });
  choices.sort((one, other) => other.room - one.room || one.cost - other.cost);
  return choices[0].heading;
};

/** How many cells the snake can reach from the cell `first`. Counting stops at `enough`. */
function roomFrom(state: State, first: Point, enough: number): number {
  const reached = new Set<number>();
  const queue = [first];
  for (const cell of queue) {
    const index = cell.y * state.grid.columns + cell.x;
    if (reached.has(index) || isDeadly(state, cell)) continue;
    if (reached.add(index).size === enough) break;
    for (const heading of HEADINGS) queue.push(next(cell, heading));
  }
  return reached.size;
}

function next(cell: Point, heading: Point): Point {
  return { x: cell.x + heading.x, y: cell.y + heading.y };
}

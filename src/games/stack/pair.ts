// The two blocks that a player steers.
import type { DeepReadonly } from 'pipocket';
import { addBlock, type Cell, COLUMNS, ENTRY_COLUMN, ROWS, type Well } from './well';

/** `column` and `row` belong to the first block. The row has a fraction while the pair falls. */
export interface Pair extends Cell {
  kinds: readonly number[];
  /** Where the second block is: 0 above the first, 1 to its right, 2 below, 3 to its left. */
  turn: number;
}

const SIDES = [
  { column: 0, row: 1 },
  { column: 1, row: 0 },
  { column: 0, row: -1 },
  { column: -1, row: 0 },
];

export function newPair(kinds: readonly number[]): Pair {
  return { kinds, column: ENTRY_COLUMN, row: ROWS - 1, turn: 0 };
}

export function blocksOf({ kinds, column, row, turn }: Pair): (Cell & { kind: number })[] {
  const side = SIDES[turn];
  return [
    { kind: kinds[0], column, row },
    { kind: kinds[1], column: column + side.column, row: row + side.row },
  ];
}

export function fits(well: DeepReadonly<Well>, pair: Pair): boolean {
  return blocksOf(pair).every(
    ({ column, row }) => column >= 0 && column < COLUMNS && row >= well[column].length,
  );
}

/** The row at which the pair touches something. */
export function landingRow(well: DeepReadonly<Well>, { column, turn }: Pair): number {
  const side = SIDES[turn];
  return Math.max(well[column].length, well[column + side.column].length - side.row);
}

/** Returns the pair one column to the left (−1) or the right (+1), if there is room. */
export function shifted(well: DeepReadonly<Well>, pair: Pair, direction: number): Pair {
  const moved = { ...pair, column: pair.column + direction };
  // A pair that is a little too low for a ledge steps up onto it.
  const lifted = { ...moved, row: Math.round(pair.row) };
  return [moved, lifted].find((choice) => fits(well, choice)) ?? pair;
}

/** Returns the pair after a quarter turn: clockwise (+1) or the other way (−1). */
export function turned(well: DeepReadonly<Well>, pair: Pair, direction: number): Pair {
  const inPlace = { ...pair, turn: (pair.turn + direction + 4) % 4 };
  const side = SIDES[inPlace.turn];
  // This is a "kick": a wall or the floor that is in the way pushes the pair back.
  const kicked = {
    ...inPlace,
    column: pair.column - side.column,
    row: side.row < 0 ? well[pair.column].length + 1 : pair.row,
  };
  // Between two walls there is no room to turn, so the blocks change places.
  const swapped = { ...pair, kinds: [pair.kinds[1], pair.kinds[0]] };
  return [inPlace, kicked].find((choice) => fits(well, choice)) ?? swapped;
}

/** Puts both blocks in the well. Each one then falls by itself. */
export function release(well: Well, pair: Pair): void {
  const lowestFirst = blocksOf(pair).sort((one, other) => one.row - other.row);
  for (const block of lowestFirst) addBlock(well, block.kind, block);
}

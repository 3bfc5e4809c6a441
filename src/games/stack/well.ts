// The well, and what happens to the blocks in it. Rows are counted up from the floor.
import type { DeepReadonly } from 'pipocket';

export const COLUMNS = 6;
export const ROWS = 12;
/** Pairs come in here. A player loses when this column is full. */
export const ENTRY_COLUMN = 2;
export const GROUP_SIZE = 4;

/** A block's kind is one of the colours, 0 to 3, or grey. */
export const COLOURS = 4;
export const GREY_BLOCK = 4;

export interface Block {
  kind: number;
  /** How many rows the block must still fall to reach its place. */
  above: number;
}

/** A list of columns. Each column lists its blocks from the floor up, so it never has a hole. */
export type Well = Block[][];

export interface Cell {
  column: number;
  row: number;
}

export function emptyWell(): Well {
  return Array.from({ length: COLUMNS }, () => []);
}

export function copyWell(well: DeepReadonly<Well>): Well {
  return well.map((blocks) => blocks.map((block) => ({ ...block })));
}

export function isFull(well: DeepReadonly<Well>): boolean {
  return well[ENTRY_COLUMN].length >= ROWS;
}

/** Lets a block go from `row`. If the column is full, the block is lost. */
export function addBlock(well: Well, kind: number, { column, row }: Cell): void {
  const blocks = well[column];
  if (blocks.length < ROWS) blocks.push({ kind, above: Math.max(0, row - blocks.length) });
}

export function kindAt(well: DeepReadonly<Well>, { column, row }: Cell): number | undefined {
  return well[column]?.[row]?.kind;
}

export function includes(cells: readonly Cell[], { column, row }: Cell): boolean {
  return cells.some((cell) => cell.column === column && cell.row === row);
}

function neighbours({ column, row }: Cell): Cell[] {
  return [
    { column: column - 1, row },
    { column: column + 1, row },
    { column, row: row - 1 },
    { column, row: row + 1 },
  ];
}

/** This block, and all the blocks of its kind that are joined to it. */
export function groupAt(well: DeepReadonly<Well>, first: Cell): Cell[] {
  const kind = kindAt(well, first);
  const group = [first];
  // The loop also visits the cells that it adds.
  for (const cell of group)
    for (const next of neighbours(cell))
      if (kindAt(well, next) === kind && !includes(group, next)) group.push(next);
  return group;
}

/** Every group of four or more blocks of one colour. */
export function findMatches(well: DeepReadonly<Well>): Cell[] {
  const matches: Cell[] = [];
  well.forEach((blocks, column) =>
    blocks.forEach(({ kind }, row) => {
      if (kind === GREY_BLOCK || includes(matches, { column, row })) return;
      const group = groupAt(well, { column, row });
      if (group.length >= GROUP_SIZE) matches.push(...group);
    }),
  );
  return matches;
}

/** Grey blocks never match. They vanish when a match touches them. */
export function withTouchingGreys(well: DeepReadonly<Well>, matches: Cell[]): Cell[] {
  const cells = [...matches];
  for (const cell of matches.flatMap(neighbours))
    if (kindAt(well, cell) === GREY_BLOCK && !includes(cells, cell)) cells.push(cell);
  return cells;
}

/** Takes blocks out. The blocks that were on top of them start to fall. */
export function removeBlocks(well: Well, cells: readonly Cell[]): void {
  well.forEach((blocks, column) => {
    well[column] = [];
    blocks.forEach(({ kind }, row) => {
      if (!includes(cells, { column, row })) addBlock(well, kind, { column, row });
    });
  });
}

/** Moves every falling block down. Returns true when they have all landed. */
export function lowerBlocks(well: Well, rows: number): boolean {
  const blocks = well.flat();
  for (const block of blocks) block.above = Math.max(0, block.above - rows);
  return blocks.every(({ above }) => above === 0);
}

// The computer imagines the pair in each place, and then steers it to the best one.
import type { Random } from 'pipocket';
import { fits, release, shifted, type Pair } from './pair';
import type { Orders, Plan, Player } from './state';
import * as wells from './well';

export interface Skill {
  /** The number of steps between two of its moves. */
  pace: number;
  /** It pushes the pair down when the pair is this many steps old. */
  dropsAfter: number;
  /** While it is safe, it saves its blocks for a chain of this length. */
  wantedChain: number;
  /** Its opinion of a place can be wrong by this much. */
  error: number;
}

export const SKILLS = {
  easy: { pace: 18, dropsAfter: 170, wantedChain: 1, error: 60 },
  normal: { pace: 12, dropsAfter: 100, wantedChain: 2, error: 10 },
  hard: { pace: 6, dropsAfter: 45, wantedChain: 4, error: 1 },
} satisfies Record<string, Skill>;

/** What the computer likes (above 0) and dislikes (below 0) in a well. */
const WORTH = { chain: 100, earlyPop: -25, readyChain: 20, joined: 2, height: -0.15, full: -1e6 };
const SAFE_HEIGHT = 8;

const PLACES = [0, 1, 2, 3].flatMap((turn) =>
  Array.from({ length: wells.COLUMNS }, (_, column) => ({ column, turn })),
);

export function newPlan(): Plan {
  return { dealt: 0, tried: 0, best: null };
}

export function computerOrders(plan: Plan, player: Player, skill: Skill, random: Random): Orders {
  const orders = { shift: 0, turn: 0, drop: false };
  if (player.phase !== 'steering') return orders;
  if (plan.dealt !== player.dealt) Object.assign(plan, newPlan(), { dealt: player.dealt });

  // It imagines only one place in each step, so that a slow Pi never misses a frame.
  if (plan.tried < PLACES.length) {
    const place = PLACES[plan.tried++];
    const pair = { ...player.pair, ...place, row: wells.ROWS + 1 };
    if (!fits(player.well, pair) || !canReach(player, place.column)) return orders;
    const worth = worthOf(player, pair, skill) + random.between(0, skill.error);
    if (!plan.best || worth > plan.best.worth) plan.best = { ...place, worth };
    return orders;
  }

  const { column, turn } = plan.best ?? player.pair;
  const turnsLeft = (turn - player.pair.turn + 4) % 4;
  const isThere = turnsLeft === 0 && column === player.pair.column;
  orders.drop = isThere && player.age >= skill.dropsAfter;
  if (player.age % skill.pace === 0) {
    orders.shift = Math.sign(column - player.pair.column);
    orders.turn = turnsLeft === 3 ? -1 : Math.sign(turnsLeft);
  }
  return orders;
}

function canReach({ well, pair }: Player, column: number): boolean {
  while (pair.column !== column) {
    const moved = shifted(well, pair, Math.sign(column - pair.column));
    if (moved === pair) return false;
    pair = moved;
  }
  return true;
}

function worthOf(player: Player, pair: Pair, skill: Skill): number {
  const well = wells.copyWell(player.well);
  release(well, pair);
  const chain = playChain(well);
  if (wells.isFull(well)) return WORTH.full;

  const averageHeight = (player.well.flat().length + player.greysWaiting) / wells.COLUMNS;
  const isSafe = averageHeight < SAFE_HEIGHT && player.greysWaiting < wells.COLUMNS;
  const isEarly = isSafe && chain > 0 && chain < skill.wantedChain;
  const ready = skill.wantedChain > 1 ? longestReadyChain(well) : 0;
  return (isEarly ? WORTH.earlyPop : chain * WORTH.chain) + ready * WORTH.readyChain + shape(well);
}

/** Pops everything at once, with no animation. Returns the length of the chain. */
function playChain(well: wells.Well): number {
  const matches = wells.findMatches(well);
  if (matches.length === 0) return 0;
  wells.removeBlocks(well, wells.withTouchingGreys(well, matches));
  return 1 + playChain(well);
}

/** The longest chain that one more block could start. */
function longestReadyChain(well: wells.Well): number {
  let longest = 0;
  well.forEach((blocks, column) => {
    if (blocks.length >= wells.ROWS) return;
    for (let kind = 0; kind < wells.COLOURS; kind++) {
      const row = blocks.push({ kind, above: 0 }) - 1;
      if (wells.groupAt(well, { column, row }).length >= wells.GROUP_SIZE)
        longest = Math.max(longest, playChain(wells.copyWell(well)));
      blocks.pop();
    }
  });
  return longest;
}

/** A good well is low, above all where the pairs come in, and its colours are joined. */
function shape(well: wells.Well): number {
  let worth = WORTH.height * well[wells.ENTRY_COLUMN].length ** 2;
  well.forEach((blocks, column) => {
    worth += WORTH.height * blocks.length ** 2;
    blocks.forEach(({ kind }, row) => {
      if (kind === wells.GREY_BLOCK) return;
      if (kind === wells.kindAt(well, { column, row: row + 1 })) worth += WORTH.joined;
      if (kind === wells.kindAt(well, { column: column + 1, row })) worth += WORTH.joined;
    });
  });
  return worth;
}

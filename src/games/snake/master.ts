// The rules for the game master. The guest places the snake's food, and puts rocks in its way.
import type { Context, DeepReadonly, Input, Point } from 'pipocket';
import { clamp, repeatKey, sound, steps } from 'pipocket';
import { playSound } from '../common/sounds';
import { push } from '../common/stick';
import { BAR_HEIGHT, cellAt, distance, type Grid, isInside } from './grid';
import { isFree, type Master, type Refusal, type State, type Tool } from './state';

export const COOLDOWNS = { food: steps(2000), rock: steps(3000) };
/** This is shorter than two cooldowns, so that rocks cannot shut food in a corner for ever. */
const ROCK_LIFE = steps(5000);
/** Nothing can be placed within this many cells of the head. */
export const HEAD_ROOM = 3;
/** The width is in pixels. The buttons are side by side, from the left end of the bar. */
export const TOOL_BUTTON_WIDTH = 80;
export const TOOLS: readonly Tool[] = ['food', 'rock'];
const CURSOR_PACE = { first: steps(190), next: steps(60) };
const PLACED = { food: { notes: [880], ms: 25 }, rock: { notes: [262, 208], ms: 40 } };
const REFUSED = sound('bb3 bb3', { noteMs: 45, wave: 'saw', fade: true });
const REFUSAL_STEPS = steps(1500);

export function newMaster(grid: Grid): Master {
  return {
    tool: 'food',
    cooldowns: { food: 0, rock: 0 },
    cursor: { x: Math.floor((grid.columns * 3) / 4), y: Math.floor(grid.rows / 4) },
    keys: { x: { direction: 0, wait: 0 }, y: { direction: 0, wait: 0 } },
    refusal: null,
  };
}

export function playMaster(state: State, master: Master, input: Input, context: Context): void {
  for (const tool of TOOLS) if (master.cooldowns[tool] > 0) master.cooldowns[tool]--;
  if (master.refusal && --master.refusal.stepsLeft === 0) master.refusal = null;
  moveCursor(master, input.tilt, state.grid);
  if (input.b.pressed) master.tool = master.tool === 'food' ? 'rock' : 'food';
  if (input.a.pressed || input.click.pressed) place(state, master, context);
  if (input.tap) tap(state, master, input.tap, context);
}

/** The food tool is not ready while there is food on the grid. */
export function isReady(state: DeepReadonly<State>, master: Master, tool: Tool): boolean {
  return master.cooldowns[tool] === 0 && (tool === 'rock' || !state.food);
}

/** It is `undefined` if the master can place the tool at the cursor now. */
export function refusalFor(state: DeepReadonly<State>, master: Master): Refusal | undefined {
  const { tool, cursor } = master;
  if (tool === 'food' && state.food) return 'hasFood';
  if (!isReady(state, master, tool)) return 'notReady';
  if (distance(cursor, state.body[0]) <= HEAD_ROOM) return 'nearHead';
  return isFree(state, cursor) ? undefined : 'taken';
}

function moveCursor({ cursor, keys }: Master, tilt: Point, grid: Grid): void {
  cursor.x = clamp(cursor.x + repeatKey(keys.x, push(tilt, 'x'), CURSOR_PACE), 0, grid.columns - 1);
  cursor.y = clamp(cursor.y + repeatKey(keys.y, push(tilt, 'y'), CURSOR_PACE), 0, grid.rows - 1);
}

function tap(state: State, master: Master, pixel: Point, context: Context): void {
  const cell = cellAt(state.grid, pixel);
  if (pixel.y < BAR_HEIGHT) {
    master.tool = TOOLS[Math.floor(pixel.x / TOOL_BUTTON_WIDTH)] ?? master.tool;
  } else if (isInside(state.grid, cell)) {
    master.cursor = cell;
    place(state, master, context);
  } else {
    refuse(master, 'outside', context);
  }
}

function place(state: State, master: Master, context: Context): void {
  const refusal = refusalFor(state, master);
  if (refusal) return refuse(master, refusal, context);
  master.refusal = null;
  const { tool, cursor } = master;
  if (tool === 'food') state.food = { ...cursor };
  else state.rocks.push({ ...cursor, crumblesIn: ROCK_LIFE });
  master.cooldowns[tool] = COOLDOWNS[tool];
  playSound(context, PLACED[tool]);
}

function refuse(master: Master, reason: Refusal, context: Context): void {
  master.refusal = { reason, stepsLeft: REFUSAL_STEPS };
  context.sound(REFUSED, 1);
}

import type {
  Canvas,
  Colour,
  DeepReadonly,
  Phrase,
  Point,
  Seat,
  Sprite,
  TextStyle,
} from 'pipocket';
import { BLACK, GREY, RED, rgb, steps, WHITE, YELLOW } from 'pipocket';
import { BAR_TEXT_Y } from '../common/bar';
import { BAR_HEIGHT, CELL, type Grid, WALL } from './grid';
import { COOLDOWNS, HEAD_ROOM, isReady, refusalFor, TOOL_BUTTON_WIDTH, TOOLS } from './master';
import { FOODS_TO_WIN } from './rules';
import { APPLE, CRUMBLING_ROCK, ROCK } from './sprites';
import type { Master, Refusal, State } from './state';

export const SKIN = { body: rgb(88, 208, 80), head: rgb(168, 240, 104) };
const GRASS = { dark: rgb(8, 28, 24), light: rgb(16, 40, 32), wall: rgb(64, 128, 96) };
const HEAD_ROOM_COLOUR = rgb(144, 72, 56);
const BUTTON = { chosen: rgb(48, 56, 88), empty: rgb(32, 32, 40) };
const SCORE: TextStyle = { scale: 2 };
const COUNT: TextStyle = { scale: 2, align: 'right' };
const HINT: TextStyle = { colour: YELLOW, scale: 2 };
const MASTER_HINTS = [
  { en: 'Tap or A: place', fr: 'Toucher, A : poser' },
  { en: 'B: food or rock', fr: 'B : pomme, rocher' },
];
const REFUSALS: Record<Refusal, Phrase> = {
  outside: { en: 'Tap on the grass', fr: "Touchez l'herbe" },
  hasFood: { en: 'One apple at a time\nB: use rocks', fr: 'Une pomme à la fois\nB : les rochers' },
  notReady: { en: 'Wait until the bar\nis green', fr: 'Attendez que la\nbarre soit verte' },
  nearHead: { en: 'Too near the head', fr: 'Trop près\nde la tête' },
  taken: { en: 'That cell is taken', fr: 'La case est prise' },
};
const CRUMBLING = steps(1000);
/**
 * The body is this many pixels narrower than a cell on each side, so that its loops do not touch.
 */
const INSET = 1;

export function draw(state: DeepReadonly<State>, canvas: Canvas, seat: Seat): void {
  const { grid, food, master, eaten } = state;
  const isMaster = master && seat === 1;
  drawGrass(grid, canvas);
  if (isMaster) drawHeadRoom(state, canvas);
  if (food) drawOnCell(APPLE, food, grid, canvas);
  for (const rock of state.rocks) {
    drawOnCell(rock.crumblesIn > CRUMBLING ? ROCK : CRUMBLING_ROCK, rock, grid, canvas);
  }
  drawBody(state, canvas);
  drawHead(state, canvas);

  if (isMaster) {
    drawTools(state, master, canvas);
    drawCursor(master.cursor, grid, refusalFor(state, master) ? GREY : YELLOW, canvas);
    canvas.text(`${eaten}/${FOODS_TO_WIN}`, canvas.width - grid.x, BAR_TEXT_Y, COUNT);
    if (master.refusal) drawRefusal(master.refusal.reason, master.cursor.y < grid.rows / 2, canvas);
    else if (eaten === 0 && !food) drawHints(canvas);
  } else {
    canvas.sprite(APPLE, grid.x, BAR_TEXT_Y);
    const count = master ? `${eaten}/${FOODS_TO_WIN}` : `${eaten}`;
    canvas.text(count, grid.x + CELL + 6, BAR_TEXT_Y, SCORE);
  }
}

function drawGrass({ x, y, columns, rows }: Grid, canvas: Canvas): void {
  for (let ring = 1; ring <= WALL; ring++) {
    const grown = 2 * ring;
    canvas.strokeRect(x - ring, y - ring, columns * CELL + grown, rows * CELL + grown, GRASS.wall);
  }
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const colour = (row + column) % 2 === 0 ? GRASS.dark : GRASS.light;
      canvas.fillRect(x + column * CELL, y + row * CELL, CELL, CELL, colour);
    }
  }
}

function drawOnCell(sprite: Sprite, cell: Point, grid: Grid, canvas: Canvas): void {
  canvas.sprite(sprite, grid.x + cell.x * CELL, grid.y + cell.y * CELL);
}

/** Draws one rectangle over each pair of neighbouring cells, so that the cells are joined. */
function drawBody({ grid, body }: DeepReadonly<State>, canvas: Canvas): void {
  for (let index = 1; index < body.length; index++) {
    const from = body[index - 1];
    const to = body[index];
    canvas.fillRect(
      grid.x + Math.min(from.x, to.x) * CELL + INSET,
      grid.y + Math.min(from.y, to.y) * CELL + INSET,
      (Math.abs(from.x - to.x) + 1) * CELL - 2 * INSET,
      (Math.abs(from.y - to.y) + 1) * CELL - 2 * INSET,
      SKIN.body,
    );
  }
}

function drawHead({ grid, body, heading, hasCrashed }: DeepReadonly<State>, canvas: Canvas): void {
  const x = grid.x + body[0].x * CELL;
  const y = grid.y + body[0].y * CELL;
  const size = CELL - 2 * INSET;
  canvas.fillRect(x + INSET, y + INSET, size, size, hasCrashed ? RED : SKIN.head);
  for (let side = -1; side <= 1; side += 2) {
    const eyeX = x + CELL / 2 + heading.x * 2 + heading.y * side * 3;
    const eyeY = y + CELL / 2 + heading.y * 2 + heading.x * side * 3;
    canvas.fillRect(eyeX - 2, eyeY - 2, 4, 4, WHITE);
    canvas.fillRect(eyeX - 1 + heading.x, eyeY - 1 + heading.y, 2, 2, BLACK);
  }
}

/** Outlines the cells near the head, where the master cannot place anything. */
function drawHeadRoom({ grid, body }: DeepReadonly<State>, canvas: Canvas): void {
  const left = Math.max(body[0].x - HEAD_ROOM, 0);
  const top = Math.max(body[0].y - HEAD_ROOM, 0);
  const width = (Math.min(body[0].x + HEAD_ROOM + 1, grid.columns) - left) * CELL;
  const height = (Math.min(body[0].y + HEAD_ROOM + 1, grid.rows) - top) * CELL;
  canvas.strokeRect(grid.x + left * CELL, grid.y + top * CELL, width, height, HEAD_ROOM_COLOUR);
}

function drawCursor(cell: Point, grid: Grid, colour: Colour, canvas: Canvas): void {
  const x = grid.x + cell.x * CELL;
  const y = grid.y + cell.y * CELL;
  canvas.strokeRect(x, y, CELL, CELL, colour);
  canvas.strokeRect(x - 1, y - 1, CELL + 2, CELL + 2, colour);
}

/**
 * Draws a button for each tool. Its gauge fills while the master waits, and turns green when the
 * tool is ready.
 */
function drawTools(state: DeepReadonly<State>, master: Master, canvas: Canvas): void {
  const width = TOOL_BUTTON_WIDTH - 4;
  const gaugeWidth = width - 30;
  for (const tool of TOOLS) {
    const x = TOOLS.indexOf(tool) * TOOL_BUTTON_WIDTH + 2;
    const isChosen = tool === master.tool;
    if (isChosen) canvas.fillRect(x, 1, width, BAR_HEIGHT - 2, BUTTON.chosen);
    canvas.strokeRect(x, 1, width, BAR_HEIGHT - 2, isChosen ? YELLOW : BUTTON.chosen);
    canvas.sprite(tool === 'food' ? APPLE : ROCK, x + 5, 5);

    const filled = gaugeWidth * (1 - master.cooldowns[tool] / COOLDOWNS[tool]);
    canvas.fillRect(x + 24, 8, gaugeWidth, 8, BUTTON.empty);
    canvas.fillRect(x + 24, 8, filled, 8, isReady(state, master, tool) ? SKIN.body : GREY);
  }
}

function drawHints(canvas: Canvas): void {
  canvas.centredText(MASTER_HINTS[0], canvas.height - 52, HINT);
  canvas.centredText(MASTER_HINTS[1], canvas.height - 32, HINT);
}

/** The words go in the half of the field where the cursor is not. */
function drawRefusal(reason: Refusal, isAtBottom: boolean, canvas: Canvas): void {
  const words = REFUSALS[reason];
  const height = canvas.textHeight(words, HINT) + 6;
  const y = isAtBottom ? canvas.height - height : BAR_HEIGHT;
  canvas.fillRect(0, y, canvas.width, height, BLACK);
  canvas.centredText(words, y + 3, HINT);
}

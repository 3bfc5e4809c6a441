import type { Canvas, Colour, DeepReadonly, Seat, TextStyle } from 'pipocket';
import { ORANGE, rgb, STEP_MS } from 'pipocket';
import { EXPLOSION, isDecided, isOverheated } from './rules';
import {
  BOTTOM_ROW,
  countInFlight,
  hasLanded,
  MAX_IN_FLIGHT,
  rowIn,
  SIZE,
  type State,
} from './state';

export const LED = {
  off: rgb(40, 8, 8),
  dim: rgb(104, 12, 12),
  medium: rgb(168, 16, 16),
  bright: rgb(255, 40, 32),
};
const GLINT = rgb(255, 176, 152);

// These lengths are in pixels.
const BAR = { height: 28, textY: 6, margin: 8 };
const PITCH = 41;
const LED_RADIUS = 15;

/** Each picture of the explosion lights one ring. Ring 2 is the outer one, and 0 is the centre. */
const EXPLOSION_RINGS = [2, 1, 0, 1, 2];
const RING_COLOURS = [LED.dim, LED.medium, LED.bright];
/** The digits from 0 to 9. Each is three LEDs wide. */
const DIGITS = [
  '### .#. ### ### #.# ### ### ### ### ###',
  '#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#',
  '#.# .#. ### .## ### ### ### ..# ### ###',
  '#.# .#. #.. ..# ..# ..# #.# ..# #.# ..#',
  '### ### ### ### ..# ### ### ..# ### ###',
];

const YOURS: TextStyle = { scale: 2 };
const THEIRS: TextStyle = { colour: rgb(176, 176, 184), scale: 2, align: 'right' };
const WARNING: TextStyle = { colour: ORANGE, scale: 2 };
const TOO_HOT = { en: 'Too hot: move!', fr: 'Surchauffe : bougez' };

export function draw(state: DeepReadonly<State>, canvas: Canvas, seat: Seat): void {
  const left = (canvas.width - SIZE * PITCH) / 2;
  const top = (canvas.height + BAR.height - SIZE * PITCH) / 2;
  drawStatus(state, canvas, seat, top - BAR.height + BAR.textY);
  for (let row = 0; row < SIZE; row++) {
    for (let column = 0; column < SIZE; column++) {
      const x = left + (column + 0.5) * PITCH;
      const y = top + (row + 0.5) * PITCH;
      const colour = ledColour(state, seat, column, row);
      canvas.fillCircle(x, y, LED_RADIUS, colour);
      if (colour === LED.bright) canvas.fillCircle(x - 5, y - 5, 3, GLINT);
    }
  }
  // The warning goes between the last two rows of LEDs, where it hides no missile and no score.
  if (isOverheated(state.ships[seat]) && !isDecided(state))
    canvas.centredText(TOO_HOT, top + BOTTOM_ROW * PITCH - 7, WARNING);
}

function ledColour(state: DeepReadonly<State>, seat: Seat, column: number, row: number): Colour {
  const ship = state.ships[seat];
  if (ship.isHit) return explosionColour(state.explodingFor, column, row);
  if (state.ships[1 - seat].isHit) return digitColour(ship.score, column, row);
  if (row === BOTTOM_ROW && column === ship.column) return LED.bright;
  for (const missile of state.missiles) {
    if (missile.column !== column || rowIn(seat, missile) !== row) continue;
    if (hasLanded(missile)) return LED.dim;
    return missile.owner === seat ? LED.medium : LED.bright;
  }
  return LED.off;
}

function explosionColour(elapsed: number, column: number, row: number): Colour {
  const ring = EXPLOSION_RINGS[Math.floor((elapsed * STEP_MS) / EXPLOSION.pictureMs)];
  const centre = (SIZE - 1) / 2;
  const fromCentre = Math.max(Math.abs(column - centre), Math.abs(row - centre));
  return fromCentre === ring ? RING_COLOURS[ring] : LED.off;
}

function digitColour(digit: number, column: number, row: number): Colour {
  // Each digit takes four characters. The space before it goes in the field's first column.
  return DIGITS[row][digit * 4 + column - 1] === '#' ? LED.bright : LED.off;
}

function drawStatus(state: DeepReadonly<State>, canvas: Canvas, seat: Seat, y: number): void {
  const ship = state.ships[seat];
  const theirs = state.ships[1 - seat].score;
  const rival = state.computer ? { en: `CPU ${theirs}`, fr: `Ordi ${theirs}` } : `Rival ${theirs}`;
  canvas.text({ en: `You ${ship.score}`, fr: `Vous ${ship.score}` }, BAR.margin, y, YOURS);
  canvas.text(rival, canvas.width - BAR.margin, y, THEIRS);

  const ready = MAX_IN_FLIGHT - countInFlight(state.missiles, seat);
  for (let shot = 0; shot < MAX_IN_FLIGHT; shot++) {
    const x = canvas.width / 2 + (shot - (MAX_IN_FLIGHT - 1) / 2) * 14;
    canvas.fillCircle(x, y + 7, 5, shot < ready ? ORANGE : LED.off);
  }
}

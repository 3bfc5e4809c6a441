import { type Canvas, type DeepReadonly, type Seat, type TextStyle, WHITE } from 'pipocket';
import { centreX, centreY } from '../common/ball';
import { drawBar } from '../common/bar';
import { NET_COLOUR, SEAT_COLOURS } from '../common/rivals';
import { BAND_HEIGHT, type State } from './rules';

const TEXT_Y = 2;
const DASH = 8;
const SCORES = SEAT_COLOURS.map((colour): TextStyle => ({ colour, scale: 2, align: 'centre' }));

export function draw(state: DeepReadonly<State>, canvas: Canvas, seat: Seat): void {
  const { ball, left, right } = state;
  drawBar(canvas, BAND_HEIGHT);
  for (let side = 0; side < 2; side++) {
    const score = state.scores[side];
    const isYours = state.hasGuest && side === seat;
    const words = isYours ? { en: `You ${score}`, fr: `Vous ${score}` } : `${score}`;
    canvas.text(words, ((side + 0.5) * canvas.width) / 2, TEXT_Y, SCORES[side]);
  }
  for (let y = BAND_HEIGHT + DASH / 2; y < canvas.height; y += 2 * DASH) {
    canvas.fillRect(canvas.width / 2 - 1, y, 2, DASH, NET_COLOUR);
  }
  canvas.fillRect(left.x, left.y, left.width, left.height, SEAT_COLOURS[0]);
  canvas.fillRect(right.x, right.y, right.width, right.height, SEAT_COLOURS[1]);
  canvas.fillCircle(centreX(ball), centreY(ball), ball.width / 2, WHITE);
}

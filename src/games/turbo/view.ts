import { type Canvas, type DeepReadonly, mix, RED, YELLOW } from 'pipocket';
import { speedOf } from '../common/ball';
import { BAR_HEIGHT, type State } from '../pong/rules';
import { draw as drawPong } from '../pong/view';
import { SPEED } from './rules';

const GAUGE_HEIGHT = 3;

/** Draws Pong's picture, and adds a speed gauge that grows along the line under the bar. */
export function draw(state: DeepReadonly<State>, canvas: Canvas): void {
  drawPong(state, canvas);
  const heat = (speedOf(state.ball) - SPEED.first) / (SPEED.max - SPEED.first);
  const length = Math.round(heat * canvas.width);
  canvas.fillRect(0, BAR_HEIGHT - GAUGE_HEIGHT, length, GAUGE_HEIGHT, mix(YELLOW, RED, heat));
}

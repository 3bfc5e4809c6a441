import { type Canvas, clamp, type DeepReadonly, RED, rgb, sprite, type TextStyle } from 'pipocket';
import { WHITE, YELLOW } from 'pipocket';
import { centreX, centreY } from '../common/ball';
import { BORDER, type State, TURTLE_WALK } from './rules';

const FIELD = rgb(0, 0, 96);
const SCORE: TextStyle = { colour: YELLOW, scale: 2 };
const SCORE_Y = 10;
const TURTLE_SCALE = 2;

export const TURTLE_COLOURS = { g: rgb(144, 224, 96), s: rgb(32, 144, 64), d: rgb(16, 96, 48) };
// prettier-ignore
const FACING_UP = [
  '....ggg....',
  '....ggg....',
  '.gg.ggg.gg.',
  '.ggsssssgg.',
  '..ssdsdss..',
  '..sdsssds..',
  '..sdsssds..',
  '..ssdsdss..',
  '.ggsssssgg.',
  '.gg.sss.gg.',
  '.....g.....',
];
const TURTLE = {
  up: sprite(FACING_UP, TURTLE_COLOURS),
  right: sprite(turnedRight(FACING_UP), TURTLE_COLOURS),
  down: sprite(turnedRight(turnedRight(FACING_UP)), TURTLE_COLOURS),
};

export function draw(state: DeepReadonly<State>, canvas: Canvas): void {
  const { ball, paddle, score } = state;
  canvas.clear(FIELD);
  drawBorder(canvas, 1 - state.serveIn / TURTLE_WALK);
  canvas.centredText({ en: `Score: ${score}`, fr: `Score : ${score}` }, SCORE_Y, SCORE);
  canvas.fillRect(paddle.x, paddle.y, paddle.width, paddle.height, WHITE);
  canvas.fillCircle(centreX(ball), centreY(ball), ball.width / 2, WHITE);
}

/**
 * As `progress` goes from 0 to 1, the turtle goes up the left side, along the top and down the
 * right side.
 */
function drawBorder(canvas: Canvas, progress: number): void {
  const { width, height } = canvas;
  const walked = Math.round(progress * (height + width + height));
  const up = Math.min(walked, height);
  const along = clamp(walked - height, 0, width);
  const down = Math.max(walked - height - width, 0);
  canvas.fillRect(0, height - up, BORDER, up, RED);
  canvas.fillRect(0, 0, along, BORDER, RED);
  canvas.fillRect(width - BORDER, 0, BORDER, down, RED);
  if (progress === 1) return;

  const turtle = down > 0 ? TURTLE.down : along > 0 ? TURTLE.right : TURTLE.up;
  const size = turtle.width * TURTLE_SCALE;
  const x = clamp(along - size / 2, 0, width - size);
  const y = Math.max(height - up + down - size / 2, 0);
  canvas.sprite(turtle, x, y, TURTLE_SCALE);
}

function turnedRight(square: string[]): string[] {
  return square.map((_, x) => square.reduce((turned, row) => row[x] + turned, ''));
}

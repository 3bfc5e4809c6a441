import { type Canvas, type DeepReadonly, type TextStyle, WHITE } from 'pipocket';
import { BAR_TEXT_Y, drawBar } from '../common/bar';
import { BAR_HEIGHT, type State } from './rules';

const STATUS: TextStyle = { scale: 2 };

export function draw(state: DeepReadonly<State>, canvas: Canvas): void {
  const { ball, paddle, score, lives } = state;
  drawBar(canvas, BAR_HEIGHT);
  canvas.centredText(
    { en: `Score ${score}  Lives ${lives}`, fr: `Score ${score}  Vies ${lives}` },
    BAR_TEXT_Y,
    STATUS,
  );
  canvas.fillRect(paddle.x, paddle.y, paddle.width, paddle.height, WHITE);
  canvas.fillRect(ball.x, ball.y, ball.width, ball.height, WHITE);
}

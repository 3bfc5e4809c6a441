import type { Canvas, Colour, DeepReadonly, Rect, TextStyle } from 'pipocket';
import { mix, rgb, sprite, WHITE } from 'pipocket';
import { centreX, centreY } from '../common/ball';
import type { State } from './rules';
import type { Brick } from './wall';

const FIELD = rgb(20, 20, 40);
const GLOW = rgb(80, 140, 255);
const PADDLE_FOOT = rgb(200, 200, 200);
const BEVEL = 50;

/**
 * The hues are 0°, 60°, 120° and so on. They are not at full brightness, so that an edge can be
 * lighter.
 */
export const ROW_SHADES = [
  shades(230, 46, 46),
  shades(230, 230, 46),
  shades(46, 230, 46),
  shades(46, 230, 230),
  shades(46, 46, 230),
  shades(230, 46, 230),
];
const STEEL = shades(160, 168, 184);

const STATUS = { y: 2, margin: 3, livesX: 44 };
const SCORE: TextStyle = { scale: 2 };
const SPEED: TextStyle = { colour: rgb(136, 144, 184), scale: 2, align: 'right' };
const NOTICE: TextStyle = { scale: 2 };
const HINT: TextStyle = { colour: SPEED.colour, scale: 2 };
const STEERING = { en: 'B: follow stick', fr: 'B : mode position' };
const FOLLOWING = { en: 'B: steer', fr: 'B : mode direction' };
// prettier-ignore
const HEART = sprite([
  '.##...##.',
  '####.####',
  '#########',
  '#########',
  '.#######.',
  '..#####..',
  '...###...',
  '....#....',
], { '#': rgb(255, 72, 96) });

export function draw(state: DeepReadonly<State>, canvas: Canvas): void {
  canvas.clear(FIELD);
  drawStatus(state, canvas);
  if (state.serveIn > 0) drawNotice(state, canvas);
  drawGlow(state.ball, canvas);
  for (const brick of state.bricks) drawBrick(brick, canvas);
  drawPaddle(state, canvas);
  canvas.fillCircle(centreX(state.ball), centreY(state.ball), state.ball.width / 2, WHITE);
}

function drawStatus({ score, lives, speed }: DeepReadonly<State>, canvas: Canvas): void {
  const { y, margin, livesX } = STATUS;
  canvas.text(`${score}`, margin, y, SCORE);
  for (let life = 0; life < lives; life++) {
    canvas.sprite(HEART, livesX + life * (HEART.width + 2), y + 3);
  }
  canvas.text({ en: `Speed: ${speed}`, fr: `Vitesse : ${speed}` }, canvas.width - margin, y, SPEED);
}

function drawNotice({ level, followsStick }: DeepReadonly<State>, canvas: Canvas): void {
  const y = canvas.height * 0.6;
  canvas.centredText({ en: `Level ${level + 1}`, fr: `Niveau ${level + 1}` }, y, NOTICE);
  canvas.centredText(followsStick ? FOLLOWING : STEERING, y + 24, HINT);
}

function drawGlow(ball: Rect, canvas: Canvas): void {
  canvas.fillCircle(centreX(ball), centreY(ball), ball.width / 2 + 3, mix(FIELD, GLOW, 0.2));
  canvas.fillCircle(centreX(ball), centreY(ball), ball.width / 2 + 1.5, mix(FIELD, GLOW, 0.55));
}

function drawBrick({ x, y, width, height, row, hitsLeft }: Brick, canvas: Canvas): void {
  const { face, light, dark } = hitsLeft > 1 ? STEEL : ROW_SHADES[row];
  canvas.fillRect(x + 1, y + 1, width - 2, height - 2, face);
  canvas.strokeRect(x, y, width, height, dark);
  canvas.fillRect(x, y, width, 1, light);
  canvas.fillRect(x, y, 1, height, light);
}

function drawPaddle({ paddle }: DeepReadonly<State>, canvas: Canvas): void {
  for (let row = 0; row < paddle.height; row++) {
    const colour = mix(WHITE, PADDLE_FOOT, row / (paddle.height - 1));
    canvas.fillRect(paddle.x, paddle.y + row, paddle.width, 1, colour);
  }
}

function shades(r: number, g: number, b: number): Record<'face' | 'light' | 'dark', Colour> {
  return {
    face: rgb(r, g, b),
    light: rgb(r + BEVEL, g + BEVEL, b + BEVEL),
    dark: rgb(r - BEVEL, g - BEVEL, b - BEVEL),
  };
}

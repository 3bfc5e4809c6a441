import { clamp, type Context, type Inputs, type Rect, type Size, steps } from 'pipocket';
import { type Ball, bounceOffCeiling, bounceOffSides, fly, rebound, strikes } from '../common/ball';
import { playSound, SOUNDS } from '../common/sounds';

// Lengths are in pixels. Speeds are in pixels per step.
export const BAR_HEIGHT = 24;
export const PADDLE = { width: 40, height: 6, gap: 10, maxSpeed: 5 };
const BALL_SIZE = 6;
export const SERVE = { y: 44, vx: 1.8, vy: 3, wait: steps(1000) };
const LIVES = 3;

export interface State {
  ball: Ball;
  paddle: Rect;
  /** The number of steps until the ball moves. It is 0 while the ball is moving. */
  serveIn: number;
  score: number;
  lives: number;
}

export function start(context: Context): State {
  return {
    ball: newBall(context),
    paddle: newPaddle(context.screen),
    serveIn: SERVE.wait,
    score: 0,
    lives: LIVES,
  };
}

export function newPaddle(screen: Size): Rect {
  const { width, height, gap } = PADDLE;
  return { x: (screen.width - width) / 2, y: screen.height - gap - height, width, height };
}

export function newBall({ screen, random }: Context): Ball {
  return {
    x: (screen.width - BALL_SIZE) / 2,
    y: SERVE.y,
    width: BALL_SIZE,
    height: BALL_SIZE,
    vx: random.pick([-SERVE.vx, SERVE.vx]),
    vy: SERVE.vy,
  };
}

export function movePaddle(paddle: Rect, distance: number, screen: Size): void {
  paddle.x = clamp(paddle.x + distance, 0, screen.width - paddle.width);
}

/**
 * Makes Pong's rules. `sendBack` says how the paddle returns the ball, which is Turbo's only
 * change.
 */
export function updateWith(
  sendBack: (ball: Ball, paddle: Rect) => void,
): (state: State, inputs: Inputs, context: Context) => void {
  function collide(state: State, context: Context): void {
    const { ball, paddle } = state;
    if (bounceOffSides(ball, 0, context.screen.width)) playSound(context, SOUNDS.wall);
    if (bounceOffCeiling(ball, BAR_HEIGHT)) playSound(context, SOUNDS.wall);
    if (strikes(ball, paddle, 'top')) {
      sendBack(ball, paddle);
      state.score++;
      playSound(context, SOUNDS.paddle);
    }
  }

  return (state, inputs, context) => {
    movePaddle(state.paddle, inputs[0].tilt.x * PADDLE.maxSpeed, context.screen);
    if (state.serveIn > 0) state.serveIn--;
    if (state.serveIn === 0) fly(state, context, collide);
    if (state.ball.y >= context.screen.height) miss(state, context);
  };
}

export const update = updateWith((ball, paddle) => rebound(ball, paddle, 'top'));

function miss(state: State, context: Context): void {
  playSound(context, SOUNDS.loss);
  state.lives--;
  if (state.lives === 0) return context.end({ score: state.score });
  state.ball = newBall(context);
  state.serveIn = SERVE.wait;
}

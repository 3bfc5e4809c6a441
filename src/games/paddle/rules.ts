import { clamp, type Context, type Inputs, type Rect, steps } from 'pipocket';
import {
  type Ball,
  bounceOffCeiling,
  bounceOffSides,
  DEGREE,
  fly,
  launch,
  rebound,
  speedOf,
  strikes,
  WIDEST_RETURN,
} from '../common/ball';
import { playSound, SOUNDS } from '../common/sounds';
import { followStick } from '../common/stick';

// Lengths are in pixels. Speeds are in pixels per step.
export const BORDER = 3;
/** How many steps the turtle takes to draw the border. */
export const TURTLE_WALK = steps(1200);
const PADDLE = { shareOfWidth: 1 / 5, height: 6 };
const BALL = { size: 8, speedOnEachAxis: 2 };
const RETURN = { speedUp: 1.04, maxTurn: 10 * DEGREE };

export interface State {
  ball: Ball;
  paddle: Rect;
  /** The number of steps until the turtle has finished and the ball moves. */
  serveIn: number;
  score: number;
}

export function start({ screen }: Context): State {
  const { size, speedOnEachAxis: speed } = BALL;
  const width = screen.width * PADDLE.shareOfWidth;
  const { height } = PADDLE;
  return {
    ball: { x: BORDER, y: BORDER, width: size, height: size, vx: speed, vy: speed },
    paddle: { x: (screen.width - width) / 2, y: screen.height - height, width, height },
    serveIn: TURTLE_WALK,
    score: 0,
  };
}

export function update(state: State, inputs: Inputs, context: Context): void {
  const { ball, paddle } = state;
  paddle.x = followStick(inputs[0].position.x, paddle.width, 0, context.screen.width);
  if (state.serveIn > 0) state.serveIn--;
  if (state.serveIn === 0) fly(state, context, collide);
  if (ball.y >= context.screen.height) {
    playSound(context, SOUNDS.loss);
    context.end({ score: state.score, message: { en: 'You lost!', fr: 'Vous avez perdu !' } });
  }
}

function collide(state: State, context: Context): void {
  const { ball, paddle } = state;
  if (bounceOffSides(ball, BORDER, context.screen.width - BORDER)) playSound(context, SOUNDS.wall);
  if (bounceOffCeiling(ball, BORDER)) playSound(context, SOUNDS.wall);
  if (!strikes(ball, paddle, 'top')) return;

  rebound(ball, paddle, 'top');
  const turn = context.random.between(-RETURN.maxTurn, RETURN.maxTurn);
  // Without a limit, many small turns could make the ball fly sideways and never come down.
  const angle = clamp(Math.atan2(ball.vx, -ball.vy) + turn, -WIDEST_RETURN, WIDEST_RETURN);
  launch(ball, 'top', angle, speedOf(ball) * RETURN.speedUp);
  state.score++;
  playSound(context, SOUNDS.paddle);
}

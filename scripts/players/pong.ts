import { clamp } from 'pipocket';
import { centreX } from '../../src/games/common/ball';
import { PADDLE, type State } from '../../src/games/pong/rules';
import type { Player } from './player';

/** Chases the ball's centre as fast as the paddle goes. */
export const pong: Player<State> = () => (state) => ({
  x: clamp((centreX(state.ball) - centreX(state.paddle)) / PADDLE.maxSpeed, -1, 1),
});

import fc from 'fast-check';
import { overlaps } from 'pipocket';
import { SCREENS } from 'pipocket/testing';
import { bricks } from '../../src/games/bricks';
import { fly, launch, speedOf } from '../../src/games/common/ball';
import { SOUNDS } from '../../src/games/common/sounds';
import { duel } from '../../src/games/duel';
import { paddle } from '../../src/games/paddle';
import { pong } from '../../src/games/pong';
import { turbo } from '../../src/games/turbo';
import { versus } from '../../src/games/versus';
import { masher, rally } from './support';

const between = (min, max) => fc.integer({ min: min * 10, max: max * 10 }).map((n) => n / 10);
const scenes = fc.record({
  screen: fc.constantFrom(...Object.values(SCREENS)),
  seed: fc.integer(),
  speed: fc.oneof(between(1, 12), between(12, 400)),
  angle: between(-60, 60).map((degrees) => (degrees * Math.PI) / 180),
});

const sides = ({ x, width }, screen, wall = 0) => x >= wall && x + width <= screen.width - wall;
const FIELDS = [
  { game: pong, holds: (ball, screen) => sides(ball, screen) && ball.y >= 24 },
  { game: turbo, holds: (ball, screen) => sides(ball, screen) && ball.y >= 24 },
  { game: duel, holds: sides },
  { game: versus, holds: (ball, screen) => ball.y >= 20 && ball.y + 8 <= screen.height },
  { game: paddle, holds: (ball, screen) => sides(ball, screen, 3) && ball.y >= 3 },
  { game: bricks, holds: (ball, screen) => sides(ball, screen) && ball.y >= 0 },
];

function thrown(game, { screen, seed, speed, angle }) {
  const match = rally(game, {}, { screen, seed, players: game.seats ?? 1 });
  launch(match.state.ball, game === versus ? 'left' : 'bottom', angle, speed);
  return match;
}

test('a ball covers its whole speed, in moves no longer than itself', () => {
  const ball = { x: 0, y: 0, width: 6, height: 6, vx: 0, vy: 20 };
  const stops = [];
  fly({ ball }, {}, () => stops.push(Math.round(ball.y)));
  expect(stops).toEqual([6, 12, 18, 20]);
});

describe.each(FIELDS)('$game.id', ({ game, holds }) => {
  test('at any speed, the ball never leaves by a wall or rests in a brick', () => {
    fc.assert(
      fc.property(scenes, (scene) => {
        const match = thrown(game, scene);
        const [host, guest] = [masher(scene.seed), masher(~scene.seed)];
        while (match.steps < 200 && !match.result) {
          const { ball, bricks = [] } = match.step(1, host, guest).state;
          if (!holds(ball, scene.screen)) return false;
          if (bricks.some((brick) => overlaps(ball, brick))) return false;
        }
        return true;
      }),
      { numRuns: 60 },
    );
  });

  test('at any speed, the ball neither passes through a paddle nor sticks to it', () => {
    fc.assert(
      fc.property(scenes, (scene) => {
        const match = thrown(game, scene);
        const { state } = match;
        const { ball } = state;
        // The paddles are as long as the field, so the ball can only get out by passing through
        // one.
        for (const name of ['paddle', 'bottom', 'top']) {
          if (state[name]) state[name].width = scene.screen.width;
        }
        for (const name of ['left', 'right']) {
          if (state[name]) state[name].height = scene.screen.height - 20;
        }

        const paddles = ['paddle', 'bottom', 'top', 'left', 'right'].flatMap(
          (name) => state[name] ?? [],
        );
        while (match.steps < 40 + 1500 / scene.speed && speedOf(ball) < 500) {
          match.step();
          if (state.level > 0) break;
          if (match.result || state.ball !== ball) return false;
          if (paddles.some((paddle) => overlaps(ball, paddle))) return false;
        }
        return match.tones.some(({ hz }) => hz === SOUNDS.paddle.notes[0]);
      }),
      { numRuns: 40 },
    );
  });
});

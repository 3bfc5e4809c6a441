import { clamp, CYAN, defineGame, overlaps, sprite, steps, YELLOW } from 'pipocket';
import type { Context, Rect } from 'pipocket';

// Change a number and save. The game shows the change at once.
const SPEED = 3; // pixels a step; a step is 16 ms
const SECONDS = 20;
const SIZE = 16;
const BAR_HEIGHT = 24;

const COIN = sprite(
  ['..####..', '.######.', '###..###', '###..###', '###..###', '###..###', '.######.', '..####..'],
  { '#': YELLOW },
);

// A coin that appeared on the player would be a free point, so this tries again.
function newCoin(player: Rect, context: Context): Rect {
  const { screen, random } = context;
  const x = random.integer(0, screen.width - SIZE);
  const y = random.integer(BAR_HEIGHT, screen.height - SIZE);
  const coin = { x, y, width: SIZE, height: SIZE };
  return overlaps(player, coin) ? newCoin(player, context) : coin;
}

export default defineGame({
  id: 'my-game',
  title: 'My game',
  controls: 'Stick: move\nCatch the coins!',
  icon: COIN,

  // Everything that changes during the game goes in the state that this returns.
  start(context) {
    const { width, height } = context.screen;
    const player = { x: (width - SIZE) / 2, y: (height - SIZE) / 2, width: SIZE, height: SIZE };
    return {
      player,
      coin: newCoin(player, context),
      score: 0,
      stepsLeft: steps(SECONDS * 1000),
    };
  },

  // The rules: one step.
  update(state, [input], context) {
    const { player } = state;
    const { width, height } = context.screen;
    player.x = clamp(player.x + input.tilt.x * SPEED, 0, width - SIZE);
    player.y = clamp(player.y + input.tilt.y * SPEED, BAR_HEIGHT, height - SIZE);

    if (overlaps(player, state.coin)) {
      state.score++;
      state.coin = newCoin(player, context);
      context.tone(1320, 60);
    }
    if (--state.stepsLeft === 0) context.end({ score: state.score });
  },

  // The whole picture, every time. The console works out what has changed.
  draw({ player, coin, score, stepsLeft }, canvas) {
    const seconds = Math.ceil(stepsLeft / steps(1000));
    canvas.centredText(`Score ${score}  Time ${seconds}`, 4, { scale: 2 });
    canvas.sprite(COIN, coin.x, coin.y, 2);
    canvas.fillRect(player.x, player.y, player.width, player.height, CYAN);
  },
});

import { GAMES } from '../../src/games';
import { spyGame, startConsole } from '../support/console';

test('Pong goes from its title to game over and back, with no traffic while it is still', async () => {
  const pipocket = await startConsole({ game: 'pong' });
  const { traffic } = pipocket.hardware;
  const { calls } = traffic;
  await pipocket.wait(1000);
  expect([
    pipocket.shows('Press the joystick'),
    pipocket.shows('Hold click: pause'),
    traffic.calls,
  ]).toEqual([true, true, calls]);
  await pipocket.tap('click');
  expect(pipocket.shows('Score 0  Lives 3')).toBe(true);
  await pipocket.wait(3 * (62 + 92) * 16 + 500);
  expect([pipocket.shows('Game over'), pipocket.shows('Score 0  Lives 0')]).toEqual([true, true]);
  await pipocket.tap('click');
  expect(pipocket.shows('Keep the ball up')).toBe(true);
});

test('the press that starts a game neither reaches it nor pauses it', async () => {
  const { seen, launch } = spyGame();
  const pipocket = await startConsole({ launch });
  await pipocket.hold('click', 1000);
  expect(seen.length).toBeGreaterThan(60);
  expect(seen.some(([{ click }]) => click.held || click.pressed)).toBe(false);
});

test('game over ignores presses for half a second, and a held button for ever', async () => {
  const { launch } = spyGame({
    update: (_, [input], context) => input.a.pressed && context.end({ score: 7 }),
  });
  const pipocket = await startConsole({ launch });
  await pipocket.tap('click', 'a', 'b');
  await pipocket.hold('click', 2000);
  expect([pipocket.shows('Score 7'), pipocket.shows('New best!')]).toEqual([true, true]);
  await pipocket.tap('click', 'click', 'a');
  expect(pipocket.shows('Best 7')).toBe(true);
  await pipocket.wait(500);
  await pipocket.tap('b');
  expect(pipocket.shows('pipocket')).toBe(true);
});

test('holding the click for 0.7 s pauses, and the menu resumes, restarts and quits', async () => {
  const states = [];
  const { seen, launch } = spyGame({ start: () => states[states.push({ steps: 0 }) - 1] });
  const pipocket = await startConsole({ launch });
  await pipocket.tap('click');
  await pipocket.hold('click', 650);
  expect(pipocket.shows('Paused')).toBe(false);
  await pipocket.hold('click', 750);
  const { length } = seen;
  await pipocket.wait(500);
  expect([pipocket.shows('Paused'), seen.length]).toEqual([true, length]);

  await pipocket.tap('click');
  expect([states.length, seen.length > length, seen.at(length)[0].click.held]).toEqual([
    1,
    true,
    false,
  ]);
  await pipocket.tap('menu', 'b', 'click');
  expect([states.length, pipocket.shows('Paused')]).toEqual([2, false]);
  await pipocket.tap('menu', 'a', 'click');
  expect(pipocket.shows('pipocket')).toBe(true);
});

test.each(['start', 'update', 'draw'])(
  'a game that throws in %s shows its error, then the launcher',
  async (method) => {
    const { launch } = spyGame({
      [method]() {
        throw new Error('Out of cheese');
      },
    });
    const pipocket = await startConsole({ launch });
    await pipocket.tap('click');
    expect(pipocket.shows('Out of cheese')).toBe(true);
    expect(pipocket.log).toEqual([expect.stringMatching(/^spy: Error: Out of cheese/)]);
    await pipocket.wait(15_000);
    expect(pipocket.shows('pipocket')).toBe(true);
  },
);

test.each(GAMES.map(({ id }) => id))('%s opens by its id, and plays', async (game) => {
  const pipocket = await startConsole({ game, config: { language: 'fr' } });
  expect(pipocket.shows('Appuyez sur le')).toBe(true);
  await pipocket.tap('click', 'menu');
  expect([pipocket.shows('Reprendre'), pipocket.log]).toEqual([true, []]);
});

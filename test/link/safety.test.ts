import { once } from 'node:events';
import { connect as connectTcp } from 'node:net';
import fc from 'fast-check';
import { Random } from '../../src/engine/random';
import { LIMITS } from '../../src/link/protocol';
import { IDLE_INPUT } from '../../src/web/input-message';
import { until } from '../support/processes';
import { connect } from '../support/remote';
import { hosting } from './support';

const answers = (guest) => guest.messages.filter(({ type }) => type !== 'beat');

describe('getting in', () => {
  test.each([
    [{ code: 'AAAA' }, 'code'],
    [{}, 'code'],
    [{ token: 'guess' }, 'code'],
    [{ version: 2, code: { new: true } }, 'version'],
  ])('%j is refused, and sent no picture', async (greeting, reason) => {
    const guest = await (await hosting()).knock(greeting);
    await guest.closed();
    expect([answers(guest), guest.windows]).toEqual([[{ type: 'refused', reason }], []]);
  });

  test('after a wrong code, even the right one waits a second', async () => {
    const { knock, wait } = await hosting();
    await (await knock({ code: 'AAAA' })).closed();
    const guest = await knock();
    await wait(900);
    await guest.arrived();
    expect(answers(guest)).toEqual([]);
    await wait(300);
    await guest.heard('welcome');
  });

  test('a second guest is told that the seat is taken', async () => {
    const { knock, playing } = await hosting();
    const first = await playing();
    expect(await (await knock()).heard('refused')).toMatchObject({ reason: 'taken' });
    expect(first.socket.readyState).toBe(first.socket.OPEN);
  });

  test('a console that the host refuses stays out', async () => {
    const { host, knock, wait } = await hosting();
    const guest = await knock({ name: 'stranger' });
    await guest.heard('asking');
    await wait(200);
    await host.tap('b', 'click');
    expect([await guest.heard('refused'), guest.windows]).toEqual([
      { type: 'refused', reason: 'declined' },
      [],
    ]);
  });
});

describe('limits', () => {
  test.each([
    ['rubbish', (socket) => socket.send('{"type":')],
    ['a binary message', (socket) => socket.send(Buffer.from(JSON.stringify(IDLE_INPUT)))],
    [
      'a tilt out of range',
      (socket) => socket.send(JSON.stringify({ ...IDLE_INPUT, tilt: { x: 9, y: 0 } })),
    ],
    ['a second hello', (socket) => socket.send('{"type":"hello","version":1}')],
    [
      'over 1 KB',
      (socket) => socket.send(JSON.stringify({ ...IDLE_INPUT, padding: 'x'.repeat(1024) })),
    ],
    [
      'a flood of input',
      (socket) => Array.from({ length: 101 }, () => socket.send(JSON.stringify(IDLE_INPUT))),
    ],
    ['a flood of pings', (socket) => Array.from({ length: 101 }, () => socket.ping())],
  ])('a guest that sends %s is dropped', async (_, misbehave) => {
    const { host, playing } = await hosting();
    const guest = await playing();
    misbehave(guest.socket);
    await guest.closed();
    await host.wait(100);
    expect(host.shows('Player 2 is gone.')).toBe(true);
  });

  test('a guest that stops reading is sent no more, does not slow the game, and is dropped', async () => {
    let drawn = 0;
    const { host, seen, wait, playing } = await hosting(
      {},
      {
        draw(state, canvas, seat) {
          if (seat === 0) return;
          drawn++;
          canvas.clear(state.steps);
        },
      },
    );
    const guest = await playing();
    guest.socket.pause();
    await wait(1000);
    const before = { drawn, steps: seen.length };
    await wait(1600);
    expect(drawn).toBe(before.drawn);
    expect(seen.length - before.steps).toBeGreaterThanOrEqual(99);
    await wait(1500);
    expect(host.shows('Player 2 is gone.')).toBe(true);
  });

  test('only a handful of connections are kept, and idle ones make way', async () => {
    const { url, wait, playing } = await hosting();
    const lurkers = [];
    while (lurkers.length <= LIMITS.sockets) lurkers.push(await connect(url));
    await lurkers.at(-1).closed();

    const wires = Array.from({ length: LIMITS.connections }, () =>
      connectTcp(new URL(url).port, '127.0.0.1')
        .on('error', () => {})
        .resume(),
    );
    await Promise.all(wires.map((wire) => once(wire, 'connect')));
    await until(() => wires.filter((wire) => wire.destroyed).length >= LIMITS.sockets);
    await wait(3200);
    await until(() => wires.every((wire) => wire.destroyed));
    expect((await playing()).token).toEqual(expect.any(String));
  });

  test('a guest may come back only twice a second', async () => {
    const { knock, playing } = await hosting();
    const { token } = await playing();
    for (let count = 0; count < 2; count++) await (await knock({ token })).heard('welcome');
    const third = await knock({ token });
    await third.closed();
    expect(third.messages).toEqual([]);
  });

  test.each([50, 5000])(
    '%i requests on one connection keep its address out for a while',
    async (count) => {
      const { url, wait, playing } = await hosting();
      const wire = connectTcp(new URL(url).port, '127.0.0.1')
        .on('error', () => {})
        .resume();
      wire.write('GET / HTTP/1.1\r\nHost: a\r\n\r\n'.repeat(count));
      await until(() => wire.destroyed);
      await expect(connect(url)).rejects.toThrow();
      await wait(LIMITS.blockedMs);
      expect((await playing()).token).toEqual(expect.any(String));
    },
  );

  test('a page from another origin cannot connect', async () => {
    const { url } = await hosting();
    await expect(connect(url, { origin: 'http://example.com' })).rejects.toThrow('403');
    await expect(connect(url, { headers: { host: 'example.com' } })).rejects.toThrow('403');
  });
});

test('seeded fuzzing leaves the host running, and the rules see only sound input', async () => {
  const { host, seen, url, wait, knock, playing } = await hosting();
  const { token } = await playing();
  const axis = fc.oneof(
    { weight: 9, arbitrary: fc.double({ min: -1, max: 1 }) },
    { weight: 1, arbitrary: fc.jsonValue() },
  );
  const nearlyRight = fc.record({
    type: fc.constant('input'),
    tilt: fc.record({ x: axis, y: axis }),
    position: fc.option(fc.record({ x: axis, y: axis })),
    held: fc.subarray(['a', 'b', 'click']),
    pressed: fc.subarray(['a', 'menu']),
    tap: fc.option(fc.record({ x: fc.nat(400), y: fc.nat(400) })),
  });
  const hello = fc.record(
    {
      type: fc.constant('hello'),
      version: fc.constantFrom(1, 2, '1'),
      name: fc.jsonValue(),
      screen: fc.jsonValue(),
    },
    { requiredKeys: ['type', 'version'] },
  );
  const message = fc.oneof(
    ...[nearlyRight, nearlyRight, hello, fc.jsonValue()].map((each) =>
      each.map((value) => JSON.stringify(value)),
    ),
    fc.string(),
    fc.uint8Array(),
  );

  for (const messages of fc.sample(fc.array(message, { minLength: 1, maxLength: 3 }), 60)) {
    const stranger = await connect(url);
    for (const each of messages) stranger.socket.send(each);
    const guest = await knock({ token });
    await guest.heard('welcome');
    await wait(2200);
    guest.fallSilent();
    for (const each of messages) guest.socket.send(each);
    await wait(48);
    for (const { socket } of [guest, stranger]) socket.terminate();
  }
  const random = new Random(5);
  for (let round = 0; round < 20; round++) {
    const { socket } = await connect(url);
    socket._socket.end(Buffer.from(Array.from({ length: 64 }, () => random.integer(0, 255))));
    await wait(100);
    socket.terminate();
  }

  const isSound = ({ tilt, position, tap }) =>
    [tilt.x, tilt.y, position.x, position.y].every(
      (value) => typeof value === 'number' && Math.abs(value) <= 1,
    ) &&
    (!tap || (tap.x < 240 && tap.y < 320));
  expect(seen.filter(([, guest]) => guest.tilt.x !== 0).length).toBeGreaterThan(0);
  expect(seen.filter(([, guest]) => !isSound(guest))).toEqual([]);
  expect(host.log.filter((line) => !line.startsWith('Link:'))).toEqual([]);
  await (await knock({ token })).heard('welcome');
});

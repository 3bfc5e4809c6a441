import { once } from 'node:events';
import { connect as connectTcp } from 'node:net';
import fc from 'fast-check';
import { Random } from '../../src/engine/random';
import { LIMITS } from '../../src/link/protocol';
import { IDLE_INPUT } from '../../src/web/input-message';
import { until } from '../support/processes';
import { connect } from '../support/remote';
import { startHost } from './support';

const answers = (guest) => guest.messages.filter(({ type }) => type !== 'beat');

describe('joining', () => {
  test.each([
    [{ code: 'AAAA' }, 'code'],
    [{}, 'code'],
    [{ token: 'guess' }, 'code'],
    [{ version: 2, code: { new: true } }, 'version'],
  ])('%j is refused, and sent no picture', async (greeting, reason) => {
    const guest = await (await startHost()).sayHello(greeting);
    await guest.closed();
    expect(answers(guest)).toEqual([{ type: 'refused', reason }]);
    expect(guest.windows).toEqual([]);
  });

  test('after a wrong code, even the right one waits a second', async () => {
    const { sayHello, wait } = await startHost();
    await (await sayHello({ code: 'AAAA' })).closed();
    const guest = await sayHello();
    await wait(900);
    await guest.arrived();
    expect(answers(guest)).toEqual([]);
    await wait(300);
    await guest.heard('welcome');
  });

  test('a second guest is told that the place is taken', async () => {
    const { sayHello, joinAndPlay } = await startHost();
    const first = await joinAndPlay();
    expect(await (await sayHello()).heard('refused')).toMatchObject({ reason: 'taken' });
    expect(first.socket.readyState).toBe(first.socket.OPEN);
  });

  test('a console that the host refuses stays out', async () => {
    const { host, sayHello, wait } = await startHost();
    const guest = await sayHello({ name: 'stranger' });
    await guest.heard('asking');
    await wait(200);
    await host.tap('b', 'click');
    expect(await guest.heard('refused')).toEqual({ type: 'refused', reason: 'declined' });
    expect(guest.windows).toEqual([]);
  });
});

describe('limits', () => {
  test.each([
    ['broken JSON', (socket) => socket.send('{"type":')],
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
    const { host, joinAndPlay } = await startHost();
    const guest = await joinAndPlay();
    misbehave(guest.socket);
    await guest.closed();
    await host.wait(100);
    expect(host).toShow('Player 2 is gone.');
  });

  test('a guest that stops reading is sent no more, does not slow the game, and is dropped', async () => {
    let drawn = 0;
    const { host, seen, wait, joinAndPlay } = await startHost(
      {},
      {
        draw(state, canvas, seat) {
          if (seat === 0) return;
          drawn++;
          canvas.clear(state.steps);
        },
      },
    );
    const guest = await joinAndPlay();
    guest.socket.pause();
    await wait(1000);
    const before = { drawn, steps: seen.length };
    await wait(1600);
    expect(drawn).toBe(before.drawn);
    expect(seen.length - before.steps).toBeGreaterThanOrEqual(99);
    await wait(1500);
    expect(host).toShow('Player 2 is gone.');
  });

  test('only a few connections are kept, and idle ones are closed', async () => {
    const { url, wait, joinAndPlay } = await startHost();
    const idleGuests = [];
    while (idleGuests.length <= LIMITS.sockets) idleGuests.push(await connect(url));
    await idleGuests.at(-1).closed();

    const tcpSockets = Array.from({ length: LIMITS.connections }, () =>
      connectTcp(new URL(url).port, '127.0.0.1')
        .on('error', () => {})
        .resume(),
    );
    await Promise.all(tcpSockets.map((tcp) => once(tcp, 'connect')));
    await until(() => tcpSockets.filter((tcp) => tcp.destroyed).length >= LIMITS.sockets);
    await wait(3200);
    await until(() => tcpSockets.every((tcp) => tcp.destroyed));
    expect((await joinAndPlay()).token).toEqual(expect.any(String));
  });

  test('a guest may come back only twice a second', async () => {
    const { sayHello, joinAndPlay } = await startHost();
    const { token } = await joinAndPlay();
    for (let count = 0; count < 2; count++) await (await sayHello({ token })).heard('welcome');
    const third = await sayHello({ token });
    await third.closed();
    expect(third.messages).toEqual([]);
  });

  test.each([50, 5000])(
    '%i requests on one connection block its address for a while',
    async (count) => {
      const { url, wait, joinAndPlay } = await startHost();
      const tcp = connectTcp(new URL(url).port, '127.0.0.1')
        .on('error', () => {})
        .resume();
      tcp.write('GET / HTTP/1.1\r\nHost: a\r\n\r\n'.repeat(count));
      await until(() => tcp.destroyed);
      await expect(connect(url)).rejects.toThrow();
      await wait(LIMITS.blockedMs);
      expect((await joinAndPlay()).token).toEqual(expect.any(String));
    },
  );

  test('a page from another origin cannot connect', async () => {
    const { url } = await startHost();
    await expect(connect(url, { origin: 'http://example.com' })).rejects.toThrow('403');
    await expect(connect(url, { headers: { host: 'example.com' } })).rejects.toThrow('403');
  });
});

test('seeded fuzzing leaves the host running, and the rules see only valid input', async () => {
  const { host, seen, url, wait, sayHello, joinAndPlay } = await startHost();
  const { token } = await joinAndPlay();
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
    const guest = await sayHello({ token });
    await guest.heard('welcome');
    await wait(2200);
    guest.fallSilent();
    for (const each of messages) guest.socket.send(each);
    await guest.arrived();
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

  const isValid = ({ tilt, position, tap }) =>
    [tilt.x, tilt.y, position.x, position.y].every(
      (value) => typeof value === 'number' && Math.abs(value) <= 1,
    ) &&
    (!tap || (tap.x < 240 && tap.y < 320));
  expect(seen.filter(([, guest]) => guest.tilt.x !== 0).length).toBeGreaterThan(0);
  expect(seen.filter(([, guest]) => !isValid(guest))).toEqual([]);
  expect(host.log.filter((line) => !line.startsWith('Link:'))).toEqual([]);
  await (await sayHello({ token })).heard('welcome');
});

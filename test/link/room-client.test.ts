import fc from 'fast-check';
import { Canvas } from '../../src/graphics/canvas';
import { RoomClient } from '../../src/link/room-client';
import { encodeWindows, paintWindows } from '../../src/web/windows';
import { drawings } from '../support/drawings';
import { differences } from '../support/pictures';

const WELCOME = JSON.stringify({
  type: 'welcome',
  token: 'secret',
  screen: { width: 120, height: 120 },
});

function visiting() {
  let now = 0;
  const sockets = [];
  const picture = new Canvas({ width: 120, height: 120 });
  const client = new RoomClient({
    greeting: { code: 'CDFG' },
    now: () => now,
    connect() {
      const on = {};
      const sent = [];
      const socket = {
        on,
        sent,
        addEventListener: (type, listener) => (on[type] = listener),
        send: (text) => sent.push(JSON.parse(text)),
        close() {},
      };
      return sockets[sockets.push(socket) - 1];
    },
    onWelcome() {},
    onPicture: (message) => paintWindows(picture, message),
    onTone() {},
  });
  function wait(ms) {
    for (const end = now + ms; now < end; now += 100) client.check();
  }
  wait(100);
  sockets[0].on.open();
  return { client, sockets, wait, hear: (data) => sockets.at(-1).on.message({ data }) };
}

test('keeps up a heartbeat, and comes back with its token when the host goes silent', () => {
  const { client, sockets, wait, hear } = visiting();
  hear(WELCOME);
  wait(2900);
  expect([client.status, sockets[0].sent.length]).toEqual(['playing', 6]);
  wait(800);
  sockets[1].on.open();
  expect([client.status, sockets[1].sent]).toEqual([
    'lost',
    [{ type: 'hello', version: 1, code: 'CDFG', token: 'secret' }],
  ]);
});

test('does not come back after a refusal', () => {
  const { client, sockets, wait, hear } = visiting();
  hear('{"type":"refused","reason":"taken"}');
  wait(5000);
  expect([client.status, sockets.length]).toEqual(['taken', 1]);
});

test.each([
  ['a screen too large', WELCOME.replace('120', '99999')],
  ['a window off the screen', Uint16Array.of(120, 0, 1, 1, 0).buffer],
  ['a window cut short', Uint16Array.of(0, 0, 2, 2, 0).buffer],
  ['half a word', new ArrayBuffer(3)],
])('leaves a host that sends %s', (_, data) => {
  const { client, hear } = visiting();
  hear(WELCOME);
  hear(data);
  expect(client.status).toBe('garbled');
});

test('hangs up on a host that floods', () => {
  const { client, hear } = visiting();
  for (let count = 0; count <= 300; count++) hear('{"type":"beat"}');
  expect(client.status).toBe('lost');
});

test('nothing that a host sends makes it throw', () => {
  const picture = fc
    .array(fc.nat(130), { maxLength: 12 })
    .map((words) => Uint16Array.from(words).buffer);
  fc.assert(
    fc.property(
      fc.array(fc.oneof(fc.json(), fc.string(), picture, fc.constant(WELCOME))),
      (messages) => {
        const { client, hear } = visiting();
        [WELCOME, ...messages].forEach(hear);
        expect(['playing', 'garbled']).toContain(client.status);
      },
    ),
  );
});

test('a picture survives the wire', () => {
  const size = { width: 40, height: 30 };
  fc.assert(
    fc.property(drawings(40, 30), fc.integer({ min: 1, max: 39 }), (draw, x) => {
      const [sent, received] = [new Canvas(size), new Canvas(size)];
      const windows = [
        { x: 0, y: 0, width: x, height: 30 },
        { x, y: 0, width: 40 - x, height: 30 },
      ];
      draw(sent);
      expect(paintWindows(received, encodeWindows(sent, windows).buffer)).toEqual(windows);
      expect(differences(sent, received)).toBe(0);
    }),
  );
});

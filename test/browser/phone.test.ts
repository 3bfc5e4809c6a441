/* global window */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from '../support/files';
import { startSimulator, until } from '../support/processes';
import { operate } from '../support/remote';
import { open } from './support';

const STEPS_PASS_MS = 300;
const PHONE = {
  viewport: { width: 390, height: 760 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};

/** Lets a test cut the page's connection, as if the Wi-Fi was lost. */
function cuttableSockets() {
  const Real = WebSocket;
  window.WebSocket = function (url) {
    const socket = (window.socket = new Real(url));
    if (window.isCut) socket.close();
    return socket;
  };
}

async function hosting(game) {
  const record = join(scratch(), 'match.json');
  const simulator = await startSimulator(['--game', game, '--record', record]);
  const host = await operate(simulator);
  await host.sees('Play here');
  await host.press('a', 'click');
  const [url, code] = await simulator.printed(/http:\S+#(\w+)/);
  return { simulator, host, url, code, record };
}

test.each(['scud', 'snake', 'duel', 'versus'])(
  'a phone plays %s, through a drop and a return',
  async (game) => {
    const { simulator, host, url, record } = await hosting(game);
    const phone = await open(url, { ...PHONE, before: cuttableSockets });
    const counting = (digit) => until(() => host.shows(digit, [4]), `the countdown's ${digit}`);
    const playing = async () => {
      await counting('2');
      await counting('1');
      await until(() => !host.shows('1', [4]));
    };
    // With no input, the snake would hit a wall before the test ends. Pressing A makes it circle.
    const circling = setInterval(() => game === 'snake' && host.press('a'), 400).unref();
    await playing();
    await phone.tap('[data-button=a]');
    await phone.waitForTimeout(STEPS_PASS_MS);
    await phone.evaluate(() => ((window.isCut = true), window.socket.close()));
    await host.sees('Player 2 is gone.');
    await phone.getByText('Trying again').waitFor();

    await phone.evaluate(() => (window.isCut = false));
    await playing();
    await phone.tap('#screen', { position: { x: 30, y: 100 } });
    clearInterval(circling);
    await phone.waitForTimeout(STEPS_PASS_MS);
    await host.press('menu');
    await phone.sees('Paused');
    await simulator.stop();

    // The press before the lost connection and the tap after it are in the same match.
    const guest = JSON.parse(readFileSync(record, 'utf8')).runs.map(([, , input]) => input);
    const A_PRESSED = 0b1000;
    expect({
      hasPress: guest.some((input) => input[4] & A_PRESSED),
      hasTap: guest.some((input) => input.length === 7),
    }).toEqual({ hasPress: true, hasTap: true });
  },
);

test('a typed code works, a reload keeps the seat, and a second phone is told that it is taken', async () => {
  const { url, code } = await hosting('scud');
  const phone = await open(url.split('#')[0], { ...PHONE, locale: 'fr-FR' });
  await phone.fill('#code', 'aaaa');
  await phone.tap('#join');
  await phone.getByText('Mauvais code').waitFor();
  await phone.fill('#code', ` ${code.toLowerCase()}`);
  await phone.tap('#join');
  await phone.sees('Vous 0');
  await phone.reload();
  await phone.sees('Vous 0');

  const second = await open(url, PHONE);
  await second.getByText('The seat is taken').waitFor();
});

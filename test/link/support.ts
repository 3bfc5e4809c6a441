import { setImmediate as turn } from 'node:timers/promises';
import { IDLE_INPUT } from '../../src/web/input-message';
import { spyGame, startConsole } from '../support/console';
import { until } from '../support/processes';
import { connect } from '../support/remote';

export const COUNTDOWN_MS = 2200;

/** A console waiting for a guest: virtual time, and real sockets on loopback. */
export async function hosting(options = {}, changes = {}) {
  const { seen, launch } = spyGame({ seats: 2, ...changes });
  const host = await startConsole({ launch, ...options });
  await host.tap('a', 'click');
  const [url, code] = await until(() => /http:\S+#(\w+)/.exec(host.log.join()));
  const talking = new Set();

  /** Lets time pass while the guests keep up their heartbeat. */
  async function wait(ms) {
    for (let left = ms; left > 0; left -= 100) {
      for (const guest of talking) guest.send(IDLE_INPUT);
      await turn();
      await host.wait(Math.min(left, 100));
    }
  }

  async function knock(greeting = { code }) {
    const guest = await connect(url);
    guest.send({ type: 'hello', version: 1, ...greeting });
    talking.add(guest);
    return Object.assign(guest, {
      fallSilent: () => talking.delete(guest),
      /** Resolves once the host has read everything sent so far. */
      arrived: () =>
        new Promise((resolve) => (guest.socket.once('pong', resolve), guest.socket.ping())),
    });
  }

  async function playing(greeting) {
    const guest = await knock(greeting);
    const { token } = await guest.heard('welcome');
    await wait(COUNTDOWN_MS);
    return Object.assign(guest, { token });
  }

  return { host, seen, url, code, wait, knock, playing };
}

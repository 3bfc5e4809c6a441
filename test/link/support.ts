import { setImmediate as handleEvents } from 'node:timers/promises';
import { IDLE_INPUT } from '../../src/web/input-message';
import { spyGame, startConsole } from '../support/console';
import { until } from '../support/processes';
import { connect } from '../support/remote';

export const COUNTDOWN_MS = 2200;

/** Starts a console that waits for a guest. It uses virtual time and real loopback sockets. */
export async function startHost(options = {}, changes = {}) {
  const { seen, launch } = spyGame({ seats: 2, ...changes });
  const host = await startConsole({ launch, ...options });
  await host.tap('a', 'click');
  const [url, code] = await until(() => /http:\S+#(\w+)/.exec(host.log.join()));
  const activeGuests = new Set();

  /** Lets time pass while the guests send their heartbeats. */
  async function wait(ms) {
    for (let left = ms; left > 0; left -= 100) {
      for (const guest of activeGuests) guest.send(IDLE_INPUT);
      // Virtual time is much faster than a real socket, so it waits until the host has read them.
      const reading = [...activeGuests].filter(
        ({ socket }) => socket.readyState === socket.OPEN && !socket.isPaused,
      );
      await Promise.all([handleEvents(), ...reading.map((guest) => guest.arrived())]);
      await host.wait(Math.min(left, 100));
    }
  }

  async function sayHello(greeting = { code }) {
    const guest = await connect(url);
    guest.send({ type: 'hello', version: 1, ...greeting });
    activeGuests.add(guest);
    return Object.assign(guest, {
      fallSilent: () => activeGuests.delete(guest),
      /** Resolves once the host has read everything sent so far. */
      arrived: () =>
        new Promise((resolve) => {
          const done = () => resolve(guest.socket.off('pong', done).off('close', done));
          guest.socket
            .on('pong', done)
            .on('close', done)
            .ping((error) => error && done());
        }),
    });
  }

  async function joinAndPlay(greeting) {
    const guest = await sayHello(greeting);
    const { token } = await guest.heard('welcome');
    await wait(COUNTDOWN_MS);
    return Object.assign(guest, { token });
  }

  return { host, seen, url, code, wait, sayHello, joinAndPlay };
}

import { once } from 'node:events';
import { connect, createServer } from 'node:net';

const relays = [];
afterEach(() => {
  for (const relay of relays.splice(0)) relay.close();
});

/** A bad network on loopback. Each piece of data is `delayMs()` late, in both directions. */
export async function startRelay(url, clock, delayMs) {
  const sockets = new Set();
  let stalledUntil = 0;
  let isDown = false;

  function carry(from, to) {
    let delivered = Promise.resolve();
    const later = (deliver) => {
      const due = clock.now() + delayMs();
      delivered = delivered.then(async () => {
        const leftMs = () => Math.max(due, stalledUntil) - clock.now();
        while (leftMs() > 0) await clock.sleep(leftMs());
        deliver();
      });
    };
    sockets.add(from);
    from.on('data', (chunk) => later(() => to.write(chunk)));
    from.on('close', () => later(() => to.destroy())).on('error', () => {});
  }

  const server = createServer({ noDelay: true }, (guest) => {
    if (isDown) return void guest.destroy();
    const host = connect({ port: new URL(url).port, host: '127.0.0.1', noDelay: true });
    carry(guest, host);
    carry(host, guest);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const relay = {
    url: url.replace(/:\d+/, `:${server.address().port}`),
    stall: (ms) => (stalledUntil = clock.now() + ms),
    /** Ends every connection, and takes no new one until `restore`. */
    drop() {
      isDown = true;
      for (const socket of sockets) socket.destroy();
    },
    restore: () => (isDown = false),
    close: () => (relay.drop(), server.close()),
  };
  relays.push(relay);
  return relay;
}

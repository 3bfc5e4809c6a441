import type { EventEmitter } from 'node:events';
import { Bonjour } from 'bonjour-service';
import * as v from 'valibot';
import { messageOf } from '../../drivers/fault';
import { EVERY_ADDRESS } from './address';
import { NAME } from './protocol';

const SERVICE = 'pipocket';
const MOST_LISTED = 8;

export interface Found {
  name: string;
  address: string;
}

/** mDNS on the interface that has this address. Its failures are logged and stop nothing. */
export class Discovery {
  private readonly bonjour: Bonjour;

  constructor(address: string, log: (line: string) => void) {
    let hasFailed = false;
    const fail = (error: unknown): void => {
      if (!hasFailed)
        log(
          `Link: mDNS failed (${messageOf(error)}).\nJoin with --join and the host's address instead.`,
        );
      hasFailed = true;
    };
    // Naming the interface lets multicast out where there is no default route, as on a hotspot.
    this.bonjour = new Bonjour({ interface: address, bind: EVERY_ADDRESS } as object, fail);
    // It has no option for its socket's errors, which would otherwise end the process.
    (this.bonjour as unknown as { server: { mdns: EventEmitter } }).server.mdns.on('error', fail);
  }

  advertise(name: string, port: number): void {
    this.bonjour.publish({
      name,
      port,
      type: SERVICE,
      host: `${name}.local`,
      probe: false,
      disableIPv6: true,
    });
  }

  /** Asks once, and gives a function that lists the answers so far and ends the search. */
  search(): () => Found[] {
    const browser = this.bonjour.find({ type: SERVICE });
    return () => {
      browser.stop();
      return browser.services
        .filter(({ name, referer }) => v.is(NAME, name) && referer)
        .map(({ name, referer, port }) => ({ name, address: `${referer!.address}:${port}` }))
        .slice(0, MOST_LISTED);
    };
  }

  close(): void {
    this.bonjour.unpublishAll(() => this.bonjour.destroy());
  }
}

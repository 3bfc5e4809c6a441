import { isIPv4 } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Clock } from '../../drivers/ports';
import type { Size } from '../graphics/geometry';

export const EVERY_ADDRESS = '0.0.0.0';

export interface LinkOptions {
  /** The IPv4 address to listen on. */
  bind: string;
  /** The first port to try. */
  port?: number;
  screen: Size;
  clock: Clock;
  log(line: string): void;
}

/** The address that a guest can reach. Wi-Fi is preferred. With no network, it is `undefined`. */
export function ownAddress(bind: string, interfaces = networkInterfaces()): string | undefined {
  if (bind !== EVERY_ADDRESS) return bind;
  // Wi-Fi is named wlan0 or Wi-Fi, and Ethernet is eth0 or en0. Others are bridges and tunnels.
  const rank = (name: string): number => ({ w: 0, e: 1 })[name[0].toLowerCase()] ?? 2;
  return Object.entries(interfaces)
    .sort(([one], [other]) => rank(one) - rank(other))
    .flatMap(([, addresses]) => addresses ?? [])
    .find(({ family, internal }) => family === 'IPv4' && !internal)?.address;
}

export function isLoopback(address: string): boolean {
  return address.startsWith('127.');
}

/** True for an IP address, and for a name that can exist only on the local network. */
export function isLocalName(hostname: string): boolean {
  return isIPv4(hostname) || /^[\w-]+(\.local|\.lan|\.home\.arpa)?$/.test(hostname);
}

import type { Server } from 'node:http';
import type { Socket } from 'node:net';
import type { Clock } from '../../drivers/ports';
import { LIMITS } from './protocol';
import { RateLimit } from './rate-limit';

/** Limits a server's TCP connections, before they are anybody's. */
export class ConnectionLimits {
  private readonly blocked = new Set<string | undefined>();

  /** `isGuest` says whether a connection has become a WebSocket, which may stay. */
  constructor(
    server: Server,
    private readonly clock: Clock,
    isGuest: (wire: Socket) => boolean,
  ) {
    const arrivals = new RateLimit(LIMITS.connectionsASecond, clock);
    server.maxConnections = LIMITS.connections;
    server.maxRequestsPerSocket = 1;
    server.on('dropRequest', (_, wire) => this.block(wire as Socket));
    server.on('connection', (wire: Socket) => {
      if (this.blocked.has(wire.remoteAddress) || !arrivals.allows()) return wire.destroy();
      wire.prependListener('data', (chunk: Buffer) => {
        if (isGuest(wire) || wire.bytesRead <= LIMITS.requestBytes) return;
        // The HTTP parser gets this chunk next, and would build every request in it.
        chunk.fill(0);
        this.block(wire);
      });
      // Fetching a file or opening a WebSocket takes no time; dawdling over it would hog a place.
      void clock.sleep(LIMITS.silenceMs).then(() => isGuest(wire) || wire.destroy());
    });
  }

  /** Cuts a flood off, and keeps its address out for a while, or it would just start again. */
  block(wire: Socket): void {
    if (wire.destroyed) return;
    const address = wire.remoteAddress;
    wire.destroy();
    this.blocked.add(address);
    void this.clock.sleep(LIMITS.blockedMs).then(() => this.blocked.delete(address));
  }
}

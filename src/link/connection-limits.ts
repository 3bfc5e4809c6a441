import type { Server } from 'node:http';
import type { Socket } from 'node:net';
import type { Clock } from '../../drivers/ports';
import { LIMITS } from './protocol';
import { RateLimit } from './rate-limit';

/** Limits a server's TCP connections, before it knows who is connecting. */
export class ConnectionLimits {
  private readonly blocked = new Set<string | undefined>();

  /** `isGuest` says whether a connection has become a WebSocket. Only those may stay open. */
  constructor(
    server: Server,
    private readonly clock: Clock,
    isGuest: (tcp: Socket) => boolean,
  ) {
    const newConnections = new RateLimit(LIMITS.connectionsASecond, clock);
    server.maxConnections = LIMITS.connections;
    server.maxRequestsPerSocket = 1;
    server.on('dropRequest', (_, tcp) => this.block(tcp as Socket));
    server.on('connection', (tcp: Socket) => {
      if (this.blocked.has(tcp.remoteAddress) || !newConnections.allows()) return tcp.destroy();
      tcp.prependListener('data', (chunk: Buffer) => {
        if (isGuest(tcp) || tcp.bytesRead <= LIMITS.requestBytes) return;
        // The HTTP parser gets this chunk next. Unless we erase it, it builds every request in it.
        chunk.fill(0);
        this.block(tcp);
      });
      // Fetching a file or opening a WebSocket is quick. A slow connection would keep others out.
      void clock.sleep(LIMITS.silenceMs).then(() => isGuest(tcp) || tcp.destroy());
    });
  }

  /** Ends a connection that sends too much. It blocks the address for a while, to stop retries. */
  block(tcp: Socket): void {
    if (tcp.destroyed) return;
    const address = tcp.remoteAddress;
    tcp.destroy();
    this.blocked.add(address);
    void this.clock.sleep(LIMITS.blockedMs).then(() => this.blocked.delete(address));
  }
}

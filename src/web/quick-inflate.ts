import { constants, inflateRawSync } from 'node:zlib';
import type { WebSocket } from 'ws';

interface Extension {
  decompress(data: Buffer, isLast: boolean, done: (error: unknown, data?: Buffer) => void): void;
}

/**
 * Chromium compresses every message, however small it is. `ws` inflates each one on another thread.
 * That costs far more than the work, and makes input late on a busy machine. `ws` has no option for
 * this, so we replace its method. The socket must have `clientNoContextTakeover`.
 */
export function inflateOnThisThread(socket: WebSocket, mostBytes: number): void {
  const { _extensions } = socket as unknown as { _extensions: Record<string, Extension> };
  const extension = _extensions['permessage-deflate'];
  if (!extension) return;
  const options = {
    finishFlush: constants.Z_SYNC_FLUSH,
    maxOutputLength: mostBytes,
    chunkSize: 256,
  };
  let message = Buffer.alloc(0);
  extension.decompress = (data, isLast, done) => {
    message = Buffer.concat([message, data]);
    if (!isLast) return process.nextTick(done, null, Buffer.alloc(0));
    try {
      process.nextTick(done, null, inflateRawSync(message, options));
    } catch (error) {
      process.nextTick(done, error);
    }
    message = Buffer.alloc(0);
  };
}

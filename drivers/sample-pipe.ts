import { execFileSync } from 'node:child_process';
import { closeSync, constants, mkdtempSync, openSync, readSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { codeOf } from './fault';
import type { Closable } from './ports';

/** Linux's pipes hold twice this much, so a write never has to wait. */
const MOST_BYTES = 32 * 1024;

/**
 * A pipe whose writer can take back what has not been read. In a normal pipe, sound would pile up
 * whenever the reader is slow to start, and every later effect would be late by that much.
 */
export class SamplePipe implements Closable {
  /** Give this to the reading program. It sees the end of its input when this process ends. */
  readonly readEnd: number;
  private readonly ownEnd: number;
  private readonly unread = Buffer.alloc(2 * MOST_BYTES);

  constructor() {
    const folder = mkdtempSync(join(tmpdir(), 'pipocket-sound-'));
    try {
      const file = join(folder, 'samples');
      execFileSync('mkfifo', [file], { stdio: 'pipe' });
      this.ownEnd = openSync(file, constants.O_RDWR | constants.O_NONBLOCK);
      this.readEnd = openSync(file, constants.O_RDONLY);
    } finally {
      rmSync(folder, { recursive: true });
    }
  }

  /** Empties the pipe. The result is valid until the next call. */
  takeBack(): Buffer {
    try {
      return this.unread.subarray(0, readSync(this.ownEnd, this.unread));
    } catch (error) {
      if (codeOf(error) !== 'EAGAIN') throw error;
      return this.unread.subarray(0, 0);
    }
  }

  /** Call `takeBack` first. It writes only the newest bytes if there are too many, and says how many. */
  write(bytes: Buffer): number {
    return writeSync(this.ownEnd, bytes.subarray(-MOST_BYTES));
  }

  close(): void {
    closeSync(this.ownEnd);
    closeSync(this.readEnd);
  }
}

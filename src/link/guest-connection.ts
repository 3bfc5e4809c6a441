import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';
import type { Clock } from '../../drivers/ports';
import { parseJson } from '../system/validators';
import type { InputMessage } from '../web/input-message';
import { FROM_GUEST, type FromHost, type Hello, LIMITS, type Refusal } from './protocol';
import { RateLimit } from './rate-limit';

/** A guest whose answer to a ping is this late is sent no pictures until it catches up. */
const BEHIND_MS = 250;
/** A message's own bytes, and its frame's. */
const BYTES_A_SECOND = (LIMITS.guestMessageBytes + 16) * LIMITS.guestMessagesASecond;

/** The host's end of one WebSocket. It drops whoever breaks a rule or passes a limit. */
export class GuestConnection {
  hello?: Hello;
  onFlood?: () => void;
  onHello?: () => void;
  onInput?: (input: InputMessage) => void;
  private heardAt: number;
  private drainedAt: number;
  private beatAt = -Infinity;
  /** When the ping that has yet to be answered was sent. */
  private pingedAt?: number;

  constructor(
    private readonly socket: WebSocket,
    wire: Socket,
    private readonly clock: Clock,
  ) {
    this.heardAt = this.drainedAt = clock.now();
    const messages = new RateLimit(LIMITS.guestMessagesASecond, clock);
    const bytes = new RateLimit(BYTES_A_SECOND, clock);
    const flood = (): void => {
      this.onFlood?.();
      this.drop();
    };
    const count = (): void => void (messages.allows() || flood());
    // Empty fragments never add up to a message, so the bytes are counted too.
    wire.on('data', (chunk: Buffer) => bytes.allows(chunk.length) || flood());
    for (const event of ['message', 'ping', 'pong']) socket.on(event, count);
    socket.on('pong', () => (this.pingedAt = undefined));
    socket.on(
      'message',
      (data, isBinary) => this.isOpen && this.receive(isBinary ? '' : String(data)),
    );
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  /** Nothing is ever queued for a guest: while this is false, its pictures are skipped. */
  get isKeepingUp(): boolean {
    const waitedMs = this.clock.now() - (this.pingedAt ?? Infinity);
    return this.isOpen && this.socket.bufferedAmount === 0 && waitedMs < BEHIND_MS;
  }

  send(message: FromHost | Uint16Array): void {
    if (this.isOpen)
      this.socket.send(message instanceof Uint16Array ? message : JSON.stringify(message));
  }

  refuse(reason: Refusal): void {
    this.send({ type: 'refused', reason });
    this.socket.close();
  }

  drop(): void {
    this.socket.terminate();
  }

  /** Keeps the connection alive, and ends it if the other side has stopped talking or reading. */
  check(): void {
    const now = this.clock.now();
    if (this.socket.bufferedAmount === 0) this.drainedAt = now;
    if (now - Math.min(this.heardAt, this.drainedAt, this.pingedAt ?? now) >= LIMITS.silenceMs)
      return this.drop();
    if (!this.isOpen || now - this.beatAt < LIMITS.heartbeatMs) return;
    this.beatAt = now;
    this.send({ type: 'beat' });
    if (this.pingedAt !== undefined) return;
    this.pingedAt = now;
    this.socket.ping();
  }

  private receive(text: string): void {
    const message = parseJson(FROM_GUEST, text);
    const isInOrder = (message?.type === 'input') === Boolean(this.hello);
    if (!message || !isInOrder) return this.drop();
    this.heardAt = this.clock.now();
    if (message.type === 'input') return this.onInput?.(message);
    if (message.type === 'foreign') return this.refuse('version');
    this.hello = message;
    this.onHello?.();
  }
}

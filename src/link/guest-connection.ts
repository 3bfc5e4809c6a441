import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';
import type { Clock } from '../../drivers/ports';
import { parseJson } from '../system/validators';
import type { InputMessage } from '../web/input-message';
import { Pings } from './pings';
import { FROM_GUEST, type FromHost, type Hello, LIMITS, type Refusal } from './protocol';
import { RateLimit } from './rate-limit';

/** If a guest's answer to a ping is this late, the guest gets no tones until it answers. */
const LATE_PING_MS = 250;
/** Compressing a smaller message would cost more time than it saves. */
const SMALL_BYTES = 512;
/** WebSocket adds a header of up to 16 bytes to each message. */
const BYTES_A_SECOND = (LIMITS.guestMessageBytes + 16) * LIMITS.guestMessagesASecond;

/** The host's end of one WebSocket. It drops a guest who breaks a rule or goes over a limit. */
export class GuestConnection {
  hello?: Hello;
  onFlood?: () => void;
  onHello?: () => void;
  onInput?: (input: InputMessage) => void;
  /** It is called when a picture has arrived, so there may be room for the next. */
  onArrival?: () => void;
  private readonly pings: Pings;
  private heardAt: number;
  private drainedAt: number;
  private heartbeatAt = -Infinity;

  constructor(
    private readonly socket: WebSocket,
    tcp: Socket,
    private readonly clock: Clock,
  ) {
    this.heardAt = this.drainedAt = clock.now();
    this.pings = new Pings(clock);
    const messages = new RateLimit(LIMITS.guestMessagesASecond, clock);
    const bytes = new RateLimit(BYTES_A_SECOND, clock);
    const flood = (): void => {
      this.onFlood?.();
      this.drop();
    };
    const countMessage = (): void => void (messages.allows() || flood());
    // A guest could send empty fragments that never form a message. So we count the bytes too.
    tcp.on('data', (chunk: Buffer) => bytes.allows(chunk.length) || flood());
    for (const event of ['message', 'ping']) socket.on(event, countMessage);
    socket.on('pong', (id) =>
      this.pings.answer(String(id)) ? this.onArrival?.() : countMessage(),
    );
    socket.on(
      'message',
      (data, isBinary) => this.isOpen && this.receive(isBinary ? '' : String(data)),
    );
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  get isListening(): boolean {
    return this.isOpen && this.pings.waitedMs < LATE_PING_MS;
  }

  /** While this is false, the guest's pictures are skipped. They never wait in a queue. */
  get isReadyForPicture(): boolean {
    return this.isOpen && this.socket.bufferedAmount === 0 && this.pings.hasRoomForPicture;
  }

  send(message: FromHost): void {
    if (this.isOpen) this.socket.send(JSON.stringify(message), { compress: false });
  }

  sendPicture(words: Uint16Array): void {
    this.socket.send(words, { compress: words.byteLength > SMALL_BYTES });
    this.socket.ping(this.pings.next(true));
  }

  refuse(reason: Refusal): void {
    this.send({ type: 'refused', reason });
    this.socket.close();
  }

  drop(): void {
    this.socket.terminate();
  }

  /** Keeps the connection alive, and ends it if the guest has stopped sending or reading. */
  check(): void {
    const now = this.clock.now();
    if (this.socket.bufferedAmount === 0) this.drainedAt = now;
    const silentMs = Math.max(now - this.heardAt, now - this.drainedAt, this.pings.waitedMs);
    if (silentMs >= LIMITS.silenceMs) return this.drop();
    if (!this.isOpen || now - this.heartbeatAt < LIMITS.heartbeatMs) return;
    this.heartbeatAt = now;
    this.send({ type: 'beat' });
    this.socket.ping(this.pings.next(false));
  }

  private receive(text: string): void {
    const message = parseJson(FROM_GUEST, text);
    const isExpected = (message?.type === 'input') === Boolean(this.hello);
    if (!message || !isExpected) return this.drop();
    this.heardAt = this.clock.now();
    if (message.type === 'input') return this.onInput?.(message);
    if (message.type === 'otherVersion') return this.refuse('version');
    this.hello = message;
    this.onHello?.();
  }
}

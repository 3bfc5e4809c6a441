// The phone's page bundles this too, so it imports nothing from Node.
import { SILENCE, type SoundCommand } from '../audio/commands';
import type { Size } from '../graphics/geometry';
import { parseJson } from '../system/validators';
import { IDLE_INPUT, type InputMessage } from '../web/input-message';
import { FROM_HOST, type Hello, LIMITS, VERSION } from './protocol';
import { RateLimit } from './rate-limit';
import type { ClientStatus } from './words';

const RETRY_MS = 500;

/** The part of a WebSocket that is the same in a browser and in the `ws` package. */
export interface ClientSocket {
  binaryType: string;
  addEventListener(type: 'open' | 'close' | 'error', listener: () => void): void;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
  send(text: string): void;
  close(): void;
}

export interface RoomClientOptions {
  greeting: Omit<Hello, 'type' | 'version'>;
  now(): number;
  connect(): ClientSocket;
  onWelcome(screen: Size, token: string): void;
  /** It throws if the message is not a valid picture. */
  onPicture(message: ArrayBuffer): void;
  onSound(command: SoundCommand): void;
}

/** The guest's end of the protocol, on a phone or a console. It reconnects by itself. */
export class RoomClient {
  status: ClientStatus | 'playing' = 'connecting';
  private socket?: ClientSocket;
  private isOpen = false;
  private hasGivenUp = false;
  private token?: string;
  private input: InputMessage = IDLE_INPUT;
  private heardAt = -Infinity;
  private sentAt = -Infinity;

  constructor(private readonly options: RoomClientOptions) {
    this.token = options.greeting.token;
  }

  /** Call it several times a second. */
  check(): void {
    const now = this.options.now();
    if (this.hasGivenUp) return;
    if (!this.socket) {
      if (now - this.heardAt >= RETRY_MS) this.connect();
    } else if (now - this.heardAt >= LIMITS.silenceMs) {
      this.disconnect('lost');
    } else if (now - this.sentAt >= LIMITS.heartbeatMs) {
      this.send(this.input);
    }
  }

  /** Sends the input if there is anything new in it. */
  update(input: InputMessage): void {
    if (JSON.stringify(input) !== JSON.stringify(this.input)) this.send(input);
    this.input = { ...input, pressed: [], tap: null };
  }

  close(): void {
    this.disconnect('closed');
  }

  private connect(): void {
    const { now, greeting } = this.options;
    const socket = (this.socket = this.options.connect());
    const messages = new RateLimit(LIMITS.hostMessagesASecond, { now });
    this.heardAt = now();
    socket.binaryType = 'arraybuffer';
    socket.addEventListener('open', () => {
      if (socket !== this.socket) return;
      this.isOpen = true;
      this.send({
        ...greeting,
        type: 'hello',
        version: VERSION,
        shifts: true,
        sounds: true,
        token: this.token,
      });
    });
    socket.addEventListener('message', ({ data }) => {
      if (socket !== this.socket) return;
      // After a pause in the network, many messages arrive at once. So we try again later.
      if (!messages.allows()) return this.disconnect('lost');
      this.heardAt = now();
      try {
        this.receive(data);
      } catch {
        this.disconnect('garbled');
      }
    });
    for (const type of ['close', 'error'] as const) {
      socket.addEventListener(type, () => socket === this.socket && this.disconnect('lost'));
    }
  }

  private receive(data: unknown): void {
    if (typeof data !== 'string' && this.status === 'playing')
      return this.options.onPicture(data as ArrayBuffer);
    const message = parseJson(FROM_HOST, String(data));
    if (!message) this.disconnect('garbled');
    else if (message.type === 'refused') this.disconnect(message.reason);
    else if (message.type === 'asking') this.status = 'asking';
    else if (message.type === 'welcome') {
      this.token = message.token;
      this.status = 'playing';
      this.options.onWelcome(message.screen, message.token);
    } else if (message.type !== 'beat' && this.status === 'playing') this.options.onSound(message);
  }

  private send(message: Hello | InputMessage): void {
    if (!this.isOpen) return;
    this.sentAt = this.options.now();
    this.socket!.send(JSON.stringify(message));
  }

  private disconnect(status: ClientStatus): void {
    const { socket } = this;
    if (this.status === 'playing') this.options.onSound(SILENCE);
    this.socket = undefined;
    this.isOpen = false;
    this.hasGivenUp = status !== 'lost';
    this.status = status;
    this.heardAt = this.options.now();
    socket?.close();
  }
}

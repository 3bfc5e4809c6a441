import { randomUUID } from 'node:crypto';
import type { Clock } from '../../drivers/ports';
import type { Size } from '../graphics/geometry';
import type { JoinRequest } from '../shell/screens/room';
import type { GuestConnection } from './guest-connection';
import { randomLetters } from '../system/names';
import { CODE_LENGTH, LIMITS, type Refusal } from './protocol';
import { RateLimit } from './rate-limit';
import { RemotePlayer } from './remote-player';

/** After a wrong code, no code from any address is checked for this long. */
const WRONG_CODE_MS = 1000;
const REQUEST_LASTS_MS = 30_000;

/** Decides who may join the room. The room has space for one guest. */
export class Admission {
  readonly code = randomLetters(CODE_LENGTH);
  /** A guest keeps their place even while their connection is lost. */
  guest?: RemotePlayer;
  private pendingRequest?: JoinRequest & { connection: GuestConnection; until: number };
  private queue: GuestConnection[] = [];
  private lockedUntil = 0;
  private readonly reconnections: RateLimit;

  constructor(
    private readonly screen: Size,
    private readonly clock: Clock,
    private readonly log: (line: string) => void,
  ) {
    this.reconnections = new RateLimit(LIMITS.reconnectionsASecond, clock);
  }

  get request(): JoinRequest | undefined {
    return this.pendingRequest?.connection.isOpen ? this.pendingRequest : undefined;
  }

  /** Answers a connection that has said hello. */
  greet(connection: GuestConnection): void {
    if (!this.guest || connection.hello!.token !== this.guest.token) {
      this.queue.push(connection);
      this.check();
    } else if (this.reconnections.allows()) this.guest.connect(connection);
    else connection.drop();
  }

  /** Ends a request that has waited too long, and answers the connections whose turn has come. */
  check(): void {
    const now = this.clock.now();
    if (this.pendingRequest && now >= this.pendingRequest.until) this.pendingRequest.answer(false);
    this.queue = this.queue.filter((connection) => connection.isOpen);
    while (this.queue.length > 0 && now >= this.lockedUntil) this.decide(this.queue.shift()!);
  }

  private decide(connection: GuestConnection): void {
    const { code, name } = connection.hello!;
    if (this.guest) connection.refuse('taken');
    else if (code?.trim().toUpperCase() === this.code) this.admit(connection);
    else if (code !== undefined || name === undefined) this.refuseAndLock(connection, 'code');
    else if (this.request) connection.refuse('taken');
    else this.ask(connection, name);
  }

  private ask(connection: GuestConnection, name: string): void {
    const answer = (isAccepted: boolean): void => {
      this.pendingRequest = undefined;
      if (isAccepted) this.admit(connection);
      else this.refuseAndLock(connection, 'declined');
    };
    this.pendingRequest = { connection, name, answer, until: this.clock.now() + REQUEST_LASTS_MS };
    connection.send({ type: 'asking' });
  }

  private refuseAndLock(connection: GuestConnection, reason: Refusal): void {
    this.lockedUntil = this.clock.now() + WRONG_CODE_MS;
    connection.refuse(reason);
  }

  private admit(connection: GuestConnection): void {
    const { screen = this.screen, name = 'a phone' } = connection.hello!;
    const sharedScreen = {
      width: Math.min(screen.width, this.screen.width),
      height: Math.min(screen.height, this.screen.height),
    };
    this.pendingRequest?.connection.refuse('taken');
    this.pendingRequest = undefined;
    this.log(`Link: ${name} has joined.`);
    this.guest = new RemotePlayer(sharedScreen, randomUUID(), this.clock);
    this.guest.connect(connection);
  }
}

import { randomUUID } from 'node:crypto';
import type { Clock } from '../../drivers/ports';
import type { Size } from '../graphics/geometry';
import type { JoinRequest } from '../shell/screens/room';
import { randomLetters } from './names';
import type { Peer } from './guest-connection';
import { CODE_LENGTH, LIMITS, type Refusal } from './protocol';
import { RateLimit } from './rate-limit';
import { Seat } from './remote-player';

/** After a wrong code nobody's is looked at for this long, whichever address it comes from. */
const WRONG_CODE_MS = 1000;
const REQUEST_LASTS_MS = 30_000;

/** Decides who gets the second seat. */
export class Room {
  readonly code = randomLetters(CODE_LENGTH);
  private seat?: Seat;
  /** Lets the guest back in after a drop. While there is one, the seat is taken. */
  private token?: string;
  private asker?: JoinRequest & { peer: Peer; until: number };
  private queue: Peer[] = [];
  private lockedUntil = 0;
  private readonly returns: RateLimit;

  constructor(
    private readonly screen: Size,
    private readonly clock: Clock,
    private readonly log: (line: string) => void,
  ) {
    this.returns = new RateLimit(LIMITS.returnsASecond, clock);
  }

  get guest(): Seat | undefined {
    return this.seat?.peer.isOpen ? this.seat : undefined;
  }

  get request(): JoinRequest | undefined {
    return this.asker?.peer.isOpen ? this.asker : undefined;
  }

  /** The peer has said hello. */
  greet(peer: Peer): void {
    if (this.token === undefined || peer.hello!.token !== this.token) {
      this.queue.push(peer);
      this.check();
    } else if (this.returns.allows()) this.sit(peer, this.seat!.screen);
    else peer.drop();
  }

  /** Sees to whatever has been waiting on the clock. */
  check(): void {
    const now = this.clock.now();
    if (this.asker && now >= this.asker.until) this.asker.answer(false);
    this.queue = this.queue.filter((peer) => peer.isOpen);
    while (this.queue.length > 0 && now >= this.lockedUntil) this.judge(this.queue.shift()!);
  }

  freeSeat(): void {
    if (!this.guest) this.token = this.seat = undefined;
  }

  private judge(peer: Peer): void {
    const { code, name } = peer.hello!;
    if (this.token !== undefined) peer.refuse('taken');
    else if (code?.trim().toUpperCase() === this.code) this.admit(peer);
    else if (code !== undefined || name === undefined) this.turnAway(peer, 'code');
    else if (this.request) peer.refuse('taken');
    else this.ask(peer, name);
  }

  private ask(peer: Peer, name: string): void {
    const answer = (isAccepted: boolean): void => {
      this.asker = undefined;
      if (isAccepted) this.admit(peer);
      else this.turnAway(peer, 'declined');
    };
    this.asker = { peer, name, answer, until: this.clock.now() + REQUEST_LASTS_MS };
    peer.send({ type: 'asking' });
  }

  private turnAway(peer: Peer, reason: Refusal): void {
    this.lockedUntil = this.clock.now() + WRONG_CODE_MS;
    peer.refuse(reason);
  }

  private admit(peer: Peer): void {
    const { screen = this.screen, name = 'a phone' } = peer.hello!;
    this.asker?.peer.refuse('taken');
    this.asker = undefined;
    this.token = randomUUID();
    this.log(`Link: ${name} has joined.`);
    this.sit(peer, {
      width: Math.min(screen.width, this.screen.width),
      height: Math.min(screen.height, this.screen.height),
    });
  }

  private sit(peer: Peer, screen: Size): void {
    // The same guest in an older tab, or on a connection that has died without a word.
    this.seat?.peer.refuse('taken');
    this.seat = new Seat(peer, screen, this.clock);
    peer.send({ type: 'welcome', token: this.token!, screen });
  }
}

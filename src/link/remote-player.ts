import type { Clock } from '../../drivers/ports';
import { clamp, type Point, type Size } from '../graphics/geometry';
import { BUTTONS, buttonState, CENTRE, type Input, nudged } from '../engine/input';
import { Canvas } from '../graphics/canvas';
import { Mirror } from '../display/mirror';
import type { Prices } from '../display/planner';
import type { Guest } from '../shell/screens/room';
import { encodeWindows } from '../web/windows';
import type { Peer } from './guest-connection';
import type { InputMessage } from './protocol';
import { RateLimit } from './rate-limit';

/** A window has a small header, and costs the guest a little work. */
const PRICES: Prices = { address: 0, start: 32, pixel: 1, chunkPixels: Infinity, chunk: 0 };
const TONES_A_SECOND = 30;

/** The guest, for the length of one connection: its input in, its picture out. */
export class Seat implements Guest {
  private readonly canvas: Canvas;
  private readonly mirror: Mirror;
  private readonly tones: RateLimit;
  private latest?: InputMessage;
  private readonly pressed = new Set<(typeof BUTTONS)[number]>();
  private tap: Point | null = null;
  private position = CENTRE;

  constructor(
    readonly peer: Peer,
    readonly screen: Size,
    clock: Clock,
  ) {
    this.canvas = new Canvas(screen, peer.hello?.language);
    this.mirror = new Mirror(this.canvas, PRICES);
    this.tones = new RateLimit(TONES_A_SECOND, clock);
    peer.onInput = (input) => this.receive(input);
  }

  read(): Input {
    const { latest, tap } = this;
    const tilt = latest?.tilt ?? CENTRE;
    this.position = latest?.position ?? nudged(this.position, tilt, this.screen);
    const [click, a, b] = BUTTONS.map((name) =>
      buttonState(latest?.held.includes(name) ?? false, this.pressed.delete(name)),
    );
    this.tap = null;
    return { tilt, position: this.position, click, a, b, tap };
  }

  show(draw: (canvas: Canvas) => void): void {
    if (!this.peer.isKeepingUp) return;
    draw(this.canvas);
    const windows = this.mirror.update();
    if (windows.length > 0) this.peer.send(encodeWindows(this.canvas, windows));
  }

  tone(hz: number, ms: number): void {
    if (!this.peer.isKeepingUp || !this.tones.allows()) return;
    this.peer.send({ type: 'tone', hz: clamp(hz, 0, 20_000) || 0, ms: clamp(ms, 0, 2000) || 0 });
  }

  private receive(input: InputMessage): void {
    const { tap } = input;
    this.latest = input;
    for (const name of input.pressed) this.pressed.add(name);
    if (tap && tap.x < this.screen.width && tap.y < this.screen.height) this.tap = tap;
  }
}

import type { Clock } from '../../drivers/ports';
import type { SoundCommand } from '../audio/commands';
import { BUTTONS, buttonState, CENTRE, type RawInput, nudged } from '../engine/input';
import { Canvas } from '../graphics/canvas';
import type { Point, Size } from '../graphics/geometry';
import type { Player } from '../input/player';
import { IDLE_INPUT, type InputMessage } from '../web/input-message';
import { PictureEncoder } from '../web/picture-encoder';
import type { GuestConnection } from './guest-connection';
import { GuestSound } from './guest-sound';

/** A player on a phone or on another console. It receives their input and sends their picture. */
export class RemotePlayer implements Player {
  readonly name = 'Guest';
  private connection?: GuestConnection;
  private readonly canvas: Canvas;
  private encoder?: PictureEncoder;
  /** Draws the newest picture, if that has not been sent yet. */
  private nextPicture?: (canvas: Canvas) => void;
  private readonly sound: GuestSound;
  private latest: InputMessage = IDLE_INPUT;
  private readonly pressed = new Set<string>();
  private tap: Point | null = null;
  private position = CENTRE;

  constructor(
    readonly screen: Size,
    /** The secret that lets this player back in after a lost connection. */
    readonly token: string,
    clock: Clock,
  ) {
    this.canvas = new Canvas(screen);
    this.sound = new GuestSound(clock);
  }

  get isPresent(): boolean {
    return this.connection?.isOpen ?? false;
  }

  /** Welcomes the player on this connection, which replaces any earlier one. */
  connect(connection: GuestConnection): void {
    // An earlier connection belongs to an older browser tab, or it broke without closing.
    this.connection?.refuse('taken');
    this.connection = connection;
    this.sound.connect(connection);
    this.latest = IDLE_INPUT;
    this.position = CENTRE;
    this.canvas.language = connection.hello?.language ?? 'en';
    this.encoder = new PictureEncoder(this.screen, connection.hello?.shifts ?? false);
    connection.onArrival = () => this.sendPicture();
    connection.onInput = (input) => this.receive(input);
    connection.send({ type: 'welcome', token: this.token, screen: this.screen });
  }

  read(): RawInput {
    const { latest, tap } = this;
    this.position = latest.position ?? nudged(this.position, latest.tilt, this.screen);
    const [click, a, b] = BUTTONS.map((name) =>
      buttonState(latest.held.includes(name), this.pressed.delete(name)),
    );
    this.tap = null;
    return { tilt: latest.tilt, position: this.position, click, a, b, tap };
  }

  resetPosition(): void {
    this.position = CENTRE;
  }

  show(draw: (canvas: Canvas) => void): void {
    this.sound.sendMusic();
    this.nextPicture = draw;
    this.sendPicture();
  }

  hear(command: SoundCommand): void {
    this.sound.play(command);
  }

  private sendPicture(): void {
    const { connection, nextPicture: draw, canvas } = this;
    if (!draw || !connection?.isReadyForPicture) return;
    this.nextPicture = undefined;
    draw(canvas);
    const message = this.encoder!.encode(canvas.pixels);
    if (message) connection.sendPicture(message);
  }

  private receive(input: InputMessage): void {
    const { tap } = input;
    this.latest = input;
    for (const name of input.pressed) this.pressed.add(name);
    if (tap && tap.x < this.screen.width && tap.y < this.screen.height) this.tap = tap;
  }
}

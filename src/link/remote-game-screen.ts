import { WebSocket } from 'ws';
import { Fault } from '../../drivers/fault';
import { BUTTONS, type RawInput } from '../engine/input';
import { Canvas } from '../graphics/canvas';
import { IGNORED_STEPS } from '../shell/screens/dialogs';
import type { InputMode } from '../input/controls';
import type { Gestures } from '../input/gestures';
import { Menu } from '../shell/widgets/menu';
import type { Scene, Services } from '../shell/screens/scene';
import { card, cardLines, lines, page, PALETTE, spread } from '../shell/widgets/theme';
import { WORDS } from '../shell/screens/words';
import { IDLE_INPUT, type InputMessage } from '../web/input-message';
import { paintWindows } from '../web/windows';
import type { LinkOptions } from './address';
import { CONSOLE_NAME } from '../system/names';
import { DEFAULT_PORT, LIMITS } from './protocol';
import { RoomClient } from './room-client';
import { LINK_WORDS, STATUS_WORDS } from './words';

export interface Destination {
  /** The address includes the port. */
  address: string;
  code?: string;
}

/** Accepts the host's address, with or without the port, or the link in its QR code. */
export function parseDestination(text: string): Destination {
  const written = text.trim().replace(/^(https?|ws):\/\//i, '');
  if (!URL.canParse(`x://${written}`) || !/^[\w.-]+(:\d+)?\/?(#\w{1,16})?$/.test(written)) {
    throw new Fault(
      '--join',
      `"${text}" is not an address.`,
      "Use the address on the host's screen, such as 192.168.1.20:7789.",
    );
  }
  const { hostname, port, hash } = new URL(`x://${written}`);
  return {
    address: `${hostname.toLowerCase()}:${port || DEFAULT_PORT}`,
    code: hash.slice(1) || undefined,
  };
}

/** This console as a guest of another console. It sends its input, and shows the host's picture. */
export class RemoteGameScreen implements Scene {
  private readonly client: RoomClient;
  private picture?: Canvas;
  /** The menu that offers to leave. The host's game continues behind it. */
  private menu?: Menu;
  private stepsNotPlaying = 0;

  constructor(
    private readonly shell: Services,
    private readonly destination: Destination,
    { screen: { width, height }, clock }: LinkOptions,
  ) {
    this.client = new RoomClient({
      greeting: {
        name: CONSOLE_NAME,
        code: destination.code,
        screen: { width, height },
        language: shell.language,
      },
      now: () => clock.now(),
      connect: () =>
        new WebSocket(`ws://${destination.address}/`, {
          maxPayload: LIMITS.hostMessageBytes,
        }),
      onWelcome: (screen) => (this.picture = new Canvas(screen)),
      onPicture: (message) => paintWindows(this.picture!, message),
      onSound: (command) => shell.playSound(command),
    });
  }

  get keepsAwake(): boolean {
    return this.client.status === 'playing';
  }

  get inputMode(): InputMode {
    return this.client.status === 'playing' && !this.menu ? 'play' : 'menu';
  }

  /** B and the click are game buttons. So while the game may resume, they must not mean "leave". */
  private get mayResume(): boolean {
    return this.client.status === 'lost' && this.picture !== undefined;
  }

  update(gestures: Gestures): void {
    const { client, shell } = this;
    const isPlaying = client.status === 'playing';
    client.check();
    client.update(isPlaying && !this.menu ? this.messageFor(gestures.input) : IDLE_INPUT);
    this.stepsNotPlaying = isPlaying ? 0 : this.stepsNotPlaying + 1;
    if (!isPlaying) {
      const leaves = this.mayResume ? gestures.wantsPause : gestures.goesBack || gestures.confirms;
      if (leaves && this.stepsNotPlaying > IGNORED_STEPS) shell.home();
    } else if (this.menu) {
      this.menu.update(gestures);
    } else if (gestures.wantsPause) {
      const resume = (): void => {
        this.menu = undefined;
        gestures.ignoreHeld();
      };
      this.menu = new Menu(
        [
          { label: WORDS.resume, choose: resume },
          { label: WORDS.quit, choose: () => shell.home() },
        ],
        shell.tick,
      );
    }
  }

  draw(canvas: Canvas): void {
    const { picture, menu } = this;
    const { status } = this.client;
    if (status !== 'playing') {
      spread(page(canvas, WORDS.join, this.mayResume ? WORDS.leaveHint : WORDS.backHint), [
        lines(canvas, STATUS_WORDS[status]),
        lines(canvas, this.destination.address, { colour: PALETTE.quiet }),
      ]);
      return;
    }
    canvas.clear(PALETTE.panel);
    canvas.paste(
      picture!,
      (canvas.width - picture!.width) / 2,
      (canvas.height - picture!.height) / 2,
    );
    if (menu) card(canvas, [cardLines(canvas, LINK_WORDS.leaveQuestion), menu.block(canvas)]);
  }

  close(): void {
    this.client.close();
  }

  private messageFor(input: RawInput): InputMessage {
    const { screen } = this.shell.platform;
    const tap = input.tap && {
      x: input.tap.x - Math.trunc((screen.width - this.picture!.width) / 2),
      y: input.tap.y - Math.trunc((screen.height - this.picture!.height) / 2),
    };
    return {
      type: 'input',
      tilt: input.tilt,
      position: input.position,
      held: BUTTONS.filter((name) => input[name].held),
      pressed: BUTTONS.filter((name) => input[name].pressed),
      tap: tap && tap.x >= 0 && tap.y >= 0 ? tap : null,
    };
  }
}

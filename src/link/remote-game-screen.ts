import { WebSocket } from 'ws';
import { Fault } from '../../drivers/fault';
import { BUTTONS, type Input } from '../engine/input';
import { Canvas } from '../graphics/canvas';
import { DEAF_STEPS } from '../shell/screens/dialogs';
import type { Gestures } from '../input/gestures';
import { Menu } from '../shell/widgets/menu';
import type { Scene, Services } from '../shell/screens/scene';
import { card, cardLines, lines, page, PALETTE, spread } from '../shell/widgets/theme';
import { WORDS } from '../shell/screens/words';
import { paintWindows } from '../web/windows';
import type { LinkOptions } from './address';
import { CONSOLE_NAME } from './names';
import { DEFAULT_PORT, type InputMessage, LIMITS } from './protocol';
import { IDLE_INPUT, Visitor } from './room-client';
import { LINK_WORDS, STANDINGS } from './words';

export interface Destination {
  /** With its port. */
  address: string;
  code?: string;
}

/** Takes an address as the host shows it, with or without the port, or the link in its QR code. */
export function parseDestination(text: string): Destination {
  const written = text.trim().replace(/^(https?|ws):\/\//i, '');
  if (!URL.canParse(`x://${written}`) || !/^[\w.-]+(:\d+)?\/?(#\w{1,16})?$/.test(written)) {
    throw new Fault(
      '--join',
      `"${text}" is not an address.`,
      "Give the one on the host's screen, such as 192.168.1.20:7789.",
    );
  }
  const { hostname, port, hash } = new URL(`x://${written}`);
  return {
    address: `${hostname.toLowerCase()}:${port || DEFAULT_PORT}`,
    code: hash.slice(1) || undefined,
  };
}

/** This console as another's guest: it sends its controls, and shows the picture it is sent. */
export class Visit implements Scene {
  private readonly visitor: Visitor;
  private picture?: Canvas;
  /** Offers to leave. The host's game goes on behind it. */
  private menu?: Menu;
  private stepsOut = 0;

  constructor(
    private readonly shell: Services,
    private readonly destination: Destination,
    { screen: { width, height }, clock }: LinkOptions,
  ) {
    this.visitor = new Visitor({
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
          perMessageDeflate: false,
        }),
      onWelcome: (screen) => (this.picture = new Canvas(screen)),
      onPicture: (message) => paintWindows(this.picture!, message),
      onTone: (hz, ms) => shell.tone(hz, ms),
    });
  }

  get keepsAwake(): boolean {
    return this.visitor.standing === 'playing';
  }

  /** B and the click are game buttons, so during a drop they must not come to mean "leave". */
  private get mayResume(): boolean {
    return this.visitor.standing === 'lost' && this.picture !== undefined;
  }

  update(gestures: Gestures): void {
    const { visitor, shell } = this;
    const isPlaying = visitor.standing === 'playing';
    visitor.check();
    visitor.update(isPlaying && !this.menu ? this.messageFor(gestures.input) : IDLE_INPUT);
    this.stepsOut = isPlaying ? 0 : this.stepsOut + 1;
    if (!isPlaying) {
      const leaves = this.mayResume ? gestures.wantsPause : gestures.goesBack || gestures.confirms;
      if (leaves && this.stepsOut > DEAF_STEPS) shell.home();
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
    const { standing } = this.visitor;
    if (standing !== 'playing') {
      spread(page(canvas, WORDS.join, this.mayResume ? WORDS.leaveHint : WORDS.backHint), [
        lines(canvas, STANDINGS[standing]),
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
    this.visitor.close();
  }

  private messageFor(input: Input): InputMessage {
    const { screen } = this.shell.around;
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

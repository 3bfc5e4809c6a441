// What the handheld shows while its workshop is open.
import { encode } from 'uqr';
import type { Canvas } from '../graphics/canvas';
import { FONT } from '../graphics/font';
import type { Phrase } from '../graphics/phrase';
import type { Gestures } from '../input/gestures';
import { IGNORED_STEPS } from '../shell/screens/dialogs';
import type { Scene } from '../shell/screens/scene';
import { WORDS } from '../shell/screens/words';
import { Menu } from '../shell/widgets/menu';
import { drawQrCode } from '../shell/widgets/qr-code';
import { lines, page, PALETTE, SCALE, scaleToFit, spread } from '../shell/widgets/theme';
import type { Pairing, Question } from './pairing';

export const SCREEN_WORDS = {
  opening: { en: 'Opening…', fr: 'Ouverture…' },
  noNetwork: {
    en: 'There is no network. You can turn the hotspot on in Settings.',
    fr: "Il n'y a pas de réseau. Vous pouvez activer le point d'accès dans Réglages.",
  },
  noPort: {
    en: 'The workshop cannot open its port.',
    fr: "L'atelier ne peut pas ouvrir son port.",
  },
  closeHint: { en: 'Hold click: close', fr: 'Clic long : fermer' },
  playHint: { en: 'Click: play', fr: 'Clic : jouer' },
  closed: { en: 'The workshop is closed', fr: "L'atelier est fermé" },
} as const satisfies Record<string, Phrase>;

const mayBrowser = (address: string): Phrase => ({
  en: `May the browser at ${address} run code here?`,
  fr: `Le navigateur ${address} peut-il lancer du code ici ?`,
});

const SIGN = '</>';

export interface Door {
  readonly pairing: Pairing;
  /** It is `undefined` while no browser can reach the workshop. `status` then says why. */
  readonly address?: string;
  readonly status: Phrase;
  readonly hasProject: boolean;
  play(): void;
  close(): unknown;
}

export class WorkshopScreen implements Scene {
  isShown = false;
  private isClicking = false;
  private asked?: { question: Question; menu: Menu; age: number };
  private qr?: { url: string; squares: boolean[][] };

  constructor(
    private readonly door: Door,
    private readonly tick: () => void,
  ) {}

  update(gestures: Gestures): void {
    const { door } = this;
    const { question } = door.pairing;
    this.isShown = true;
    if (question !== this.asked?.question) {
      this.asked = question && this.ask(question);
      gestures.ignoreHeld();
    } else if (this.asked) {
      // A press that was meant for the game must not answer.
      if (++this.asked.age > IGNORED_STEPS) this.asked.menu.update(gestures);
    } else if (gestures.goesBack || gestures.isLongClick) door.close();
    else {
      // A click plays when it ends, because it may still become a long click.
      const wasClicking = this.isClicking || gestures.confirms;
      this.isClicking = wasClicking && gestures.input.click.held;
      if (wasClicking && !this.isClicking) door.play();
    }
  }

  draw(canvas: Canvas): void {
    const { address, status, pairing, hasProject } = this.door;
    if (this.asked) {
      const { question, menu } = this.asked;
      const area = page(canvas, WORDS.workshop, WORDS.menuHint);
      return spread(area, [lines(canvas, mayBrowser(question.address)), menu.block(canvas)]);
    }
    const hints = [...(hasProject ? [SCREEN_WORDS.playHint] : []), SCREEN_WORDS.closeHint];
    const area = page(canvas, WORDS.workshop, ...hints);
    if (address === undefined) return spread(area, [lines(canvas, status)]);
    const url = `http://${address}/#${pairing.code}`;
    if (url !== this.qr?.url) this.qr = { url, squares: encode(url, { border: 3 }).data };
    const scale = scaleToFit(canvas, address, canvas.width, SCALE);
    drawQrCode(canvas, area, this.qr.squares, [
      lines(canvas, address, { width: Infinity, scale }),
      lines(canvas, `Code ${pairing.code}`, { colour: PALETTE.accent }),
    ]);
  }

  close(): void {
    this.isShown = this.isClicking = false;
  }

  private ask(question: Question): NonNullable<WorkshopScreen['asked']> {
    const items = [
      { label: WORDS.accept, choose: () => question.answer(true) },
      { label: WORDS.refuse, choose: () => question.answer(false) },
    ];
    return { question, menu: new Menu(items, this.tick), age: 0 };
  }
}

/** The sign that the workshop is open. It is small, because it lies over the game. */
export function drawSign(canvas: Canvas): void {
  const [width, height] = [SIGN.length * FONT.width + 3, FONT.height + 2];
  const [x, y] = [canvas.width - width, canvas.height - height];
  canvas.fillRect(x, y, width, height, PALETTE.accent);
  canvas.text(SIGN, x + 2, y + 1, PALETTE.page);
}

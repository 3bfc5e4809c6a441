import { steps } from '../../engine/time';
import type { Canvas } from '../../graphics/canvas';
import type { Phrase } from '../../graphics/phrase';
import type { Platform } from './scene';
import { lines, MARGIN, PALETTE, TAG_HEIGHT } from '../widgets/theme';
import { WORDS } from './words';

const SHOWN_STEPS = steps(3000);
const ABOVE_BOTTOM = 36;

/** Words laid over any scene: passing news, and a tag for as long as the stick is missing. */
export class Notices {
  private readonly queue: Phrase[] = [];
  private age = 0;
  private isStickMissing = false;

  constructor(private readonly platform: Pick<Platform, 'saves' | 'stick'>) {}

  add(phrase: Phrase): void {
    if (!this.queue.includes(phrase)) this.queue.push(phrase);
  }

  update(): void {
    const { saves, stick } = this.platform;
    if (saves.trouble) this.add(WORDS[saves.trouble]);
    saves.trouble = undefined;

    if (stick?.fault && !this.isStickMissing) this.add(WORDS.noStick);
    this.isStickMissing = Boolean(stick?.fault);

    const isOutdated = this.queue[0] === WORDS.noStick && !this.isStickMissing;
    if (this.queue.length > 0 && (++this.age > SHOWN_STEPS || isOutdated)) {
      this.queue.shift();
      this.age = 0;
    }
  }

  draw(canvas: Canvas): void {
    const { width, height } = canvas;
    if (this.isStickMissing) {
      canvas.fillRect(0, height - TAG_HEIGHT, width, TAG_HEIGHT, PALETTE.bad);
      canvas.centredText(WORDS.noStickTag, height - TAG_HEIGHT + 1);
    }
    if (this.queue.length === 0) return;
    const text = lines(canvas, this.queue[0], { colour: PALETTE.page });
    const top = height - ABOVE_BOTTOM - text.height - 2 * MARGIN;
    canvas.fillRect(0, top, width, text.height + 2 * MARGIN, PALETTE.text);
    text.draw(top + MARGIN + 1);
  }
}

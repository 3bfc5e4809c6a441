import { steps } from '../../engine/time';
import type { Canvas } from '../../graphics/canvas';
import { FONT } from '../../graphics/font';
import type { Phrase } from '../../graphics/phrase';
import type { Gestures } from '../../input/gestures';
import { Menu } from '../widgets/menu';
import type { Scene, Services } from './scene';
import { lines, page, PALETTE, spread } from '../widgets/theme';
import { WORDS } from './words';

/** A player who is busy pressing buttons must not dismiss a screen before seeing it. */
export const IGNORED_STEPS = steps(500);

/** Something to read. Any button leaves it, and so does time if `lastsMs` is given. */
export class Message implements Scene {
  private age = 0;

  constructor(
    private readonly heading: Phrase,
    private readonly paragraphs: Phrase[],
    private readonly leave: () => void,
    private readonly lastsMs = Infinity,
  ) {}

  update(gestures: Gestures): void {
    const isDismissed = ++this.age > IGNORED_STEPS && (gestures.confirms || gestures.goesBack);
    if (isDismissed || this.age > steps(this.lastsMs)) this.leave();
  }

  draw(canvas: Canvas): void {
    const area = page(canvas, this.heading, WORDS.backHint);
    const room = area.height / this.paragraphs.length;
    spread(
      area,
      this.paragraphs.map((paragraph, index) => {
        const colour = index === 0 ? PALETTE.text : PALETTE.quiet;
        const large = lines(canvas, paragraph, { colour });
        if (large.height < room) return large;
        return lines(canvas, paragraph, { colour, scale: 1, mostLines: room / (FONT.height + 2) });
      }),
    );
  }
}

/** Asks before something that cannot be undone. It opens on Cancel. */
export class Confirmation implements Scene {
  private readonly menu: Menu;

  constructor(
    shell: Services,
    behind: Scene,
    private readonly question: Phrase,
    private readonly label: Phrase,
    act: () => void,
  ) {
    const leave = (): void => shell.go(behind);
    const confirm = (): void => {
      leave();
      act();
    };
    this.menu = new Menu(
      [
        { label: WORDS.cancel, choose: leave },
        { label: WORDS.confirm, choose: confirm },
      ],
      shell.tick,
    );
  }

  update(gestures: Gestures): void {
    if (gestures.input.menu.pressed) this.menu.items[0].choose();
    else this.menu.update(gestures);
  }

  draw(canvas: Canvas): void {
    const area = page(canvas, this.label, WORDS.menuHint);
    spread(area, [lines(canvas, this.question), this.menu.block(canvas)]);
  }
}

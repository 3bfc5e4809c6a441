import { SILENCE } from '../../audio/commands';
import type { Canvas } from '../../graphics/canvas';
import { clamp } from '../../graphics/geometry';
import type { Phrase } from '../../graphics/phrase';
import { CalibrationScreen } from './calibration';
import { Confirmation } from './dialogs';
import type { Gestures } from '../../input/gestures';
import { Menu, type MenuItem } from '../widgets/menu';
import type { Scene, Services } from './scene';
import { TestPicture } from './test-picture';
import { page } from '../widgets/theme';
import { WORDS } from './words';

const VOLUME_STEP = 20;
const VOLUME_BEEP = { type: 'tone', hz: 880, ms: 80 } as const;

export class Settings implements Scene {
  private readonly menu: Menu;

  constructor(private readonly shell: Services) {
    const { saves, stick } = shell.platform;
    const back = (): void => shell.go(this);
    const confirmed = (label: Phrase, question: Phrase, act: () => void): MenuItem => ({
      label,
      choose: () => shell.go(new Confirmation(shell, this, question, label, act)),
    });
    const setVolume = (percent: number): void => {
      saves.change({ volume: clamp(percent, VOLUME_STEP, 100) });
      shell.playSound(VOLUME_BEEP);
    };
    const items: (MenuItem | undefined)[] = [
      {
        label: WORDS.language,
        detail: WORDS.languageName,
        choose: () => saves.change({ language: shell.language === 'en' ? 'fr' : 'en' }),
      },
      {
        label: WORDS.sound,
        get detail(): Phrase {
          return saves.data.sound ? WORDS.on : WORDS.off;
        },
        choose() {
          saves.change({ sound: !saves.data.sound });
          if (saves.data.sound) shell.tick();
          else shell.playSound(SILENCE);
        },
      },
      {
        label: WORDS.volume,
        get detail(): Phrase {
          return { en: `${saves.volume}%`, fr: `${saves.volume} %` };
        },
        // The click goes down first, so that a player who wants it quieter never hears it louder.
        choose: () => setVolume(saves.volume > VOLUME_STEP ? saves.volume - VOLUME_STEP : 100),
        adjust: (direction) => setVolume(saves.volume + direction * VOLUME_STEP),
      },
      stick && {
        label: WORDS.calibrate,
        choose: () => shell.go(new CalibrationScreen(shell, stick, back)),
      },
      {
        label: WORDS.testPicture,
        choose: () => shell.go(new TestPicture(stick, back, shell.platform.scrollAxis)),
      },
      confirmed(WORDS.clearScores, WORDS.clearScoresQuestion, () => {
        saves.change({ best: [] });
        shell.notify(WORDS.scoresCleared);
      }),
      confirmed(WORDS.powerOff, WORDS.powerOffQuestion, () => shell.powerOff()),
      { label: WORDS.back, choose: () => shell.home() },
    ];
    this.menu = new Menu(
      items.filter((item) => item !== undefined),
      shell.tick,
    );
  }

  update(gestures: Gestures): void {
    if (gestures.input.menu.pressed) this.shell.home();
    else this.menu.update(gestures);
  }

  draw(canvas: Canvas): void {
    this.menu.draw(canvas, page(canvas, WORDS.settings, WORDS.menuHint));
  }
}

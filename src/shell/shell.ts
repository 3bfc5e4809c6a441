import { Fault, messageOf } from '../../drivers/fault';
import type { ConsoleInput } from '../input/controls';
import type { Program } from '../console/device';
import { steps } from '../engine/time';
import type { Canvas } from '../graphics/canvas';
import type { Language, Phrase } from '../graphics/phrase';
import { Message } from './screens/dialogs';
import { GameError } from '../engine/game-error';
import { Gestures } from '../input/gestures';
import { Launcher } from './screens/launcher';
import { Notices } from './screens/notices';
import type { GameEntry, Scene, Services, Surroundings } from './screens/scene';
import { Session } from './session/session';
import { WORDS } from './screens/words';

const IDLE_STEPS = steps(2 * 60 * 1000);
/** The push that wakes the console takes a moment to finish, and must do nothing else. */
const DROWSY_STEPS = steps(300);
const ERROR_SHOWN_MS = 15_000;
const TICK = { hz: 1320, ms: 12 };

/** Holds the current scene, and sees to what all scenes share: notices, sleep and errors. */
export class Shell implements Program, Services {
  readonly tick = (): void => this.tone(TICK.hz, TICK.ms);
  private readonly gestures = new Gestures();
  private readonly launcher: Launcher;
  private readonly notices: Notices;
  private scene: Scene;
  /** The open game. It outlives its own errors, so that a guest is still there once they are mended. */
  private session?: Session;
  private idleSteps = 0;
  private drowsySteps = 0;
  private isPoweringOff = false;

  constructor(readonly around: Surroundings) {
    this.notices = new Notices(around);
    this.scene = this.launcher = new Launcher(this);
    this.launcher.refresh();
    around.stick?.calibrate(around.saves.data.calibration);
  }

  get language(): Language {
    return this.around.saves.data.language ?? this.around.firstLanguage;
  }

  get isAsleep(): boolean {
    return this.idleSteps >= IDLE_STEPS;
  }

  step(input: ConsoleInput): void {
    const { gestures, isAsleep } = this;
    gestures.update(input);
    if (this.isPoweringOff) return;
    this.idleSteps = gestures.isTouched || this.scene.keepsAwake ? 0 : this.idleSteps + 1;
    this.drowsySteps = isAsleep ? DROWSY_STEPS : Math.max(this.drowsySteps - 1, 0);
    if (this.drowsySteps > 0) return gestures.ignoreHeld();
    this.notices.update();
    try {
      this.scene.update(gestures);
    } catch (error) {
      this.fail(error);
    }
  }

  draw(canvas: Canvas): void {
    canvas.language = this.language;
    try {
      this.scene.draw(canvas);
    } catch (error) {
      this.fail(error);
      this.scene.draw(canvas);
    }
    this.notices.draw(canvas);
  }

  go(scene: Scene): void {
    if (this.scene !== this.session) this.scene.close?.();
    this.scene = scene;
    this.idleSteps = 0;
    this.gestures.ignoreHeld();
  }

  home(): void {
    this.launcher.refresh();
    this.go(this.launcher);
    this.session?.close();
    this.session = undefined;
  }

  /** Opens the game's title. If it is open already, with older code, it starts over in play. */
  play(entry: GameEntry): void {
    const earlier = this.session;
    try {
      const session = new Session(this, entry, entry.load());
      this.go(session);
      this.session = session;
      if (earlier?.entry.id === entry.id) session.takeOver(earlier);
    } catch (error) {
      this.fail(error, entry);
    }
    if (earlier !== this.session) earlier?.close();
  }

  notify(phrase: Phrase): void {
    this.notices.add(phrase);
  }

  tone(hz: number, ms: number): void {
    if (this.around.saves.data.sound) this.around.tone(hz, ms);
  }

  powerOff(): void {
    const { scene } = this;
    this.idleSteps = IDLE_STEPS;
    this.isPoweringOff = true;
    this.around
      .powerOff()
      .catch((error) => {
        this.around.log(messageOf(error));
        const reason = error instanceof Fault ? error.problem : messageOf(error);
        this.go(new Message(WORDS.powerOffRefused, [reason], () => this.go(scene)));
      })
      .finally(() => (this.isPoweringOff = false));
  }

  close(): void {
    this.home();
  }

  private fail(error: unknown, entry = this.session?.entry): void {
    const isPlaced = error instanceof GameError;
    const paragraphs = isPlaced ? [error.problem, error.place] : [messageOf(error)];
    const detail =
      isPlaced || error instanceof Fault ? undefined : (error as Error | undefined)?.stack;
    this.around.log(`${entry?.id ?? 'pipocket'}: ${detail ?? messageOf(error)}`);
    const lastsMs = entry?.isBeingWritten ? Infinity : ERROR_SHOWN_MS;
    this.go(new Message(WORDS.gameError, paragraphs, () => this.home(), lastsMs));
  }
}

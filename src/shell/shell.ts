import { Fault, messageOf } from '../../drivers/fault';
import type { SoundCommand } from '../audio/commands';
import type { Seat } from '../engine/game';
import { steps } from '../engine/time';
import type { Canvas } from '../graphics/canvas';
import type { Language, Phrase } from '../graphics/phrase';
import type { ConsoleInput } from '../input/controls';
import { Gestures } from '../input/gestures';
import type { Player } from '../input/player';
import { GameError } from '../system/game-error';
import { Message } from './screens/dialogs';
import { Launcher } from './screens/launcher';
import { Lobby } from './screens/lobby';
import { Notices } from './screens/notices';
import type { Room } from './screens/room';
import type { GameEntry, Platform, Scene, Services } from './screens/scene';
import { WORDS } from './screens/words';
import { Session } from './session/session';
import { clearTargets, targetAt } from './widgets/targets';

const IDLE_STEPS = steps(2 * 60 * 1000);
/** The push that wakes the console takes a moment to end. It must not do anything else. */
const WAKING_STEPS = steps(300);
const ERROR_SHOWN_MS = 15_000;
const TICK: SoundCommand = { type: 'tone', hz: 1320, ms: 12 };

/** Holds the current scene, and handles what all scenes share: players, notices, sleep and errors. */
export class Shell implements Services {
  readonly tick = (): void => this.playSound(TICK);
  private readonly gestures = new Gestures();
  private readonly ownPlayer: Player;
  private readonly launcher: Launcher;
  private readonly notices: Notices;
  private scene: Scene;
  /** The open game. It stays open after an error, so that a fixed version can take its place. */
  private session?: Session;
  private room?: Room;
  /** The canvas that was drawn last. It knows what a tap does. */
  private canvas?: Canvas;
  private idleSteps = 0;
  private wakingSteps = 0;
  private isPoweringOff = false;

  constructor(readonly platform: Platform) {
    this.ownPlayer = {
      screen: platform.screen,
      isPresent: true,
      read: () => this.gestures.input,
      hear: (command) => this.playSound(command),
    };
    this.notices = new Notices(platform);
    this.scene = this.launcher = new Launcher(this);
    this.launcher.refresh();
    platform.stick?.calibrate(platform.saves.data.calibration);
  }

  get language(): Language {
    return this.platform.saves.data.language ?? this.platform.firstLanguage;
  }

  get players(): readonly Player[] {
    return [this.ownPlayer, ...(this.room?.guests ?? [])];
  }

  get isAsleep(): boolean {
    return this.idleSteps >= IDLE_STEPS;
  }

  step(input: ConsoleInput): void {
    const { gestures, isAsleep } = this;
    gestures.update(input);
    if (this.isPoweringOff) return;
    this.idleSteps = gestures.isTouched || this.scene.keepsAwake ? 0 : this.idleSteps + 1;
    this.wakingSteps = isAsleep ? WAKING_STEPS : Math.max(this.wakingSteps - 1, 0);
    if (this.wakingSteps > 0) return gestures.ignoreHeld();
    this.notices.update();
    this.pressTappedButton();
    try {
      this.scene.update(gestures);
    } catch (error) {
      this.fail(error);
    }
    this.platform.controls.setMode(this.scene.inputMode ?? 'menu');
  }

  draw(canvas: Canvas): void {
    this.canvas = canvas;
    clearTargets(canvas);
    canvas.language = this.language;
    try {
      this.scene.draw(canvas);
    } catch (error) {
      this.fail(error);
      this.scene.draw(canvas);
    }
    this.notices.draw(canvas);
  }

  /** Offers each guest the newest picture. A guest takes it when its own network is ready. */
  showGuests(): void {
    this.players.forEach((player, seat) =>
      player.show?.((canvas) => {
        try {
          this.scene.drawForGuest?.(canvas, seat as Seat);
        } catch (error) {
          this.fail(error);
        }
      }),
    );
  }

  go(scene: Scene): void {
    if (this.scene !== this.session) this.scene.close?.();
    this.scene = scene;
    this.idleSteps = 0;
    this.gestures.ignoreHeld();
    this.platform.controls.resetPosition();
  }

  home(): void {
    const { session } = this;
    this.go(this.launcher);
    this.session = undefined;
    session?.close();
    this.dismissGuests();
    this.launcher.refresh();
  }

  /** Opens the game's title. If an older version of the game was being played, play starts again. */
  play(entry: GameEntry): void {
    const earlier = this.session;
    try {
      const game = this.platform.load(entry);
      const isNewVersion = earlier?.entry.id === entry.id;
      if (!isNewVersion || game.info.seats !== 2) this.dismissGuests();
      const session = new Session(this, entry, game, this.room !== undefined);
      this.go(session);
      this.session = session;
      earlier?.close();
      if (isNewVersion && earlier.hasStarted) session.start();
    } catch (error) {
      this.fail(error, entry);
    }
  }

  inviteGuests(onDone: (hasGuests: boolean) => void): void {
    const { scene } = this;
    const room = (this.room ??= this.platform.network.openRoom());
    const leave = (hasGuests: boolean): void => {
      if (!hasGuests) this.dismissGuests();
      this.go(scene);
      onDone(hasGuests);
    };
    this.go(new Lobby(this, room, leave));
  }

  dismissGuests(): void {
    this.room?.close();
    this.room = undefined;
  }

  notify(phrase: Phrase): void {
    this.notices.add(phrase);
  }

  playSound(command: SoundCommand): void {
    const { saves, sound } = this.platform;
    // To the ear, half the volume is about a quarter of the wave's height.
    if (saves.data.sound || command.type === 'silence')
      sound.play(command, (saves.volume / 100) ** 2);
  }

  powerOff(): void {
    const { scene } = this;
    this.idleSteps = IDLE_STEPS;
    this.isPoweringOff = true;
    this.platform
      .powerOff()
      .catch((error) => {
        this.platform.log(messageOf(error));
        const reason = error instanceof Fault ? error.problem : messageOf(error);
        this.go(new Message(WORDS.powerOffRefused, [reason], () => this.go(scene)));
      })
      .finally(() => (this.isPoweringOff = false));
  }

  /** Says that the last console died while that game was running. */
  reportCrash(game: string): void {
    this.platform.log(`${game}: ${WORDS.crashed.en}`);
    this.go(new Message(WORDS.gameError, [WORDS.crashed, game], () => this.home(), ERROR_SHOWN_MS));
  }

  close(): void {
    this.home();
  }

  private pressTappedButton(): void {
    const { canvas, gestures } = this;
    if (!canvas || !gestures.tap || this.scene.inputMode === 'play') return;
    const target = targetAt(canvas, gestures.tap);
    target?.select?.();
    if (target) gestures.press(target.press);
  }

  private fail(error: unknown, entry = this.session?.entry): void {
    this.session?.match?.halt();
    const paragraphs =
      error instanceof GameError ? [error.problem, error.place] : [messageOf(error)];
    const isExplained = error instanceof GameError || error instanceof Fault;
    const detail = isExplained ? undefined : (error as Error | undefined)?.stack;
    this.platform.log(`${entry?.id ?? 'pipocket'}: ${detail ?? messageOf(error)}`);
    const lastsMs = entry?.isBeingWritten ? Infinity : ERROR_SHOWN_MS;
    this.go(new Message(WORDS.gameError, paragraphs, () => this.home(), lastsMs));
  }
}

import type { GameInfo, Seat } from '../../engine/game';
import type { RawInput } from '../../engine/input';
import type { LoadedGame } from '../../engine/match';
import { nextPhase, type Phase, type PhaseEvent } from '../../engine/phases';
import { steps } from '../../engine/time';
import type { Canvas } from '../../graphics/canvas';
import type { InputMode } from '../../input/controls';
import type { Gestures } from '../../input/gestures';
import { IGNORED_STEPS } from '../screens/dialogs';
import type { GameEntry, Scene, Services } from '../screens/scene';
import { Menu } from '../widgets/menu';
import { LiveMatch } from './live-match';
import { type MenuActions, menuItemsFor } from './menus';
import { drawSession, type SessionState } from './view';

const COUNT = { from: 3, steps: steps(700), beep: { type: 'tone', hz: 880, ms: 60 } } as const;
const RESUMING_STEPS = steps(750);

/** Takes one game through its phases, from its title until the player leaves it. */
export class Session implements Scene, SessionState {
  phase: Phase = 'Title';
  match?: LiveMatch;
  menu?: Menu;
  /** True from the press that leaves the title, until the title comes back. */
  hasStarted = false;
  /** How many steps the phase has lasted. */
  private age = 0;
  private hasChangedPhase = false;
  private readonly actions: MenuActions = {
    resume: () => this.play('resume'),
    restart: () => {
      this.dropMatch();
      this.play();
    },
    quit: () => this.shell.home(),
    giveUp: () => this.send('leave'),
  };

  constructor(
    private readonly shell: Services,
    readonly entry: GameEntry,
    private readonly game: LoadedGame,
    /** The choice on the title of a game with two seats. */
    public wantsGuests: boolean,
  ) {}

  get info(): GameInfo {
    return this.game.info;
  }

  get keepsAwake(): boolean {
    const [, ...guests] = this.shell.players;
    return this.phase === 'Playing' || guests.some((guest) => guest.isPresent);
  }

  get inputMode(): InputMode {
    return this.isGettingReady || this.phase === 'Playing' ? 'play' : 'menu';
  }

  get fourButtons(): GameInfo['fourButtons'] {
    return this.info.fourButtons;
  }

  private get isGettingReady(): boolean {
    return this.phase === 'Countdown' || this.phase === 'Resuming';
  }

  get countdown(): number {
    return COUNT.from - Math.floor(this.age / COUNT.steps);
  }

  /** Leaves the title. Play begins when the players are there. */
  start(): void {
    this.hasStarted = true;
    if (!this.wantsGuests) {
      this.shell.dismissGuests();
      return this.play();
    }
    this.shell.inviteGuests((hasGuests) => {
      this.hasStarted = hasGuests;
      if (hasGuests) this.play();
    });
  }

  update(gestures: Gestures): void {
    const { players } = this.shell;
    // Inputs are read in every phase. Otherwise, presses made during a pause would count after it.
    const inputs = players.map((player) => player.read());
    const wasGettingReady = this.isGettingReady;
    this.age++;
    this.send(players.every((player) => player.isPresent) ? 'playersBack' : 'playerLeft');
    if (!this.hasChangedPhase) this.act(gestures, inputs);
    this.match?.updateMusic(this.phase === 'Playing', gestures.input.elapsedMs);
    // A button that was pressed while the player got ready is meant for the game.
    const keepsHeld = wasGettingReady && this.phase === 'Playing';
    if (this.hasChangedPhase && !keepsHeld) gestures.ignoreHeld();
    this.hasChangedPhase = false;
  }

  draw(canvas: Canvas): void {
    drawSession(this, canvas, 0);
  }

  drawForGuest(canvas: Canvas, seat: Seat): void {
    drawSession(this, canvas, seat);
  }

  close(): void {
    this.dropMatch();
    this.game.close();
  }

  private act(gestures: Gestures, inputs: RawInput[]): void {
    const mustPause = gestures.wantsPause || gestures.input.isUnattended;
    if (mustPause && this.inputMode === 'play') return this.send('pause');
    switch (this.phase) {
      case 'Title':
        return this.actOnTitle(gestures);
      case 'Countdown':
        if (this.countdown === 0) return this.send('play');
        if (this.age % COUNT.steps === 1) this.match!.sound.play(COUNT.beep);
        return;
      case 'Resuming':
        if (this.age >= RESUMING_STEPS) this.send('play');
        return;
      case 'Playing':
        this.match!.step(inputs);
        if (this.match!.result) this.send('end');
        return;
      case 'Paused':
        return gestures.input.menu.pressed ? this.play('resume') : this.menu!.update(gestures);
      case 'PlayerAway':
        if (this.age > IGNORED_STEPS) this.menu!.update(gestures);
        return;
      case 'GameOver':
        if (this.age <= IGNORED_STEPS) return;
        if (gestures.goesBack) this.shell.home();
        else if (gestures.confirms) this.send('leave');
    }
  }

  private actOnTitle(gestures: Gestures): void {
    const switches = gestures.sideways.value || gestures.upDown.value || gestures.input.a.pressed;
    if (switches && this.info.seats === 2) {
      this.wantsGuests = !this.wantsGuests;
      this.shell.tick();
    }
    if (gestures.goesBack) this.shell.home();
    else if (gestures.confirms) this.start();
  }

  /** With several players, a countdown comes first, so that nobody is taken by surprise. */
  private play(whenAlone: PhaseEvent = 'play'): void {
    this.send(this.shell.players.length > 1 ? 'countDown' : whenAlone);
  }

  private send(event: PhaseEvent): void {
    const phase = nextPhase(this.phase, event);
    if (!phase) return;
    const items = menuItemsFor(phase, this.actions);
    this.phase = phase;
    this.age = 0;
    this.hasChangedPhase = true;
    this.hasStarted = phase !== 'Title';
    this.menu = items && new Menu(items, this.shell.tick);
    if (phase === 'Title') this.dropMatch();
    else this.match ??= new LiveMatch(this.shell, this.entry, this.game);
    // A paused console may be switched off, or its battery may run out.
    if (phase === 'Paused') this.match!.keepProgress();
  }

  private dropMatch(): void {
    this.match?.close();
    this.match = undefined;
    this.shell.platform.controls.resetPosition();
  }
}

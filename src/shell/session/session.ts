import type { Game } from '../../engine/game';
import type { Size } from '../../graphics/geometry';
import type { Input, Inputs } from '../../engine/input';
import { Match } from '../../engine/match';
import { nextPhase, type Phase, type PhaseEvent } from '../../engine/phases';
import { steps } from '../../engine/time';
import type { Canvas } from '../../graphics/canvas';
import { DEAF_STEPS } from '../screens/dialogs';
import type { Gestures } from '../../input/gestures';
import type { Host, JoinRequest } from '../screens/room';
import { Menu, type MenuItem } from '../widgets/menu';
import type { GameEntry, MatchWatcher, Scene, Services } from '../screens/scene';
import { SessionView } from './view';
import { WORDS } from '../screens/words';

const COUNT = { from: 3, steps: steps(700), hz: 880, ms: 60 };

/** One game, from its title until the player leaves it: the phase machine at work. */
export class Session implements Scene {
  phase: Phase = 'Title';
  match?: Match;
  host?: Host;
  /** The title's choice, for a game with two seats. */
  isOverNetwork = false;
  isNewBest = false;
  /** The phase's menu, if it has one. */
  menu?: Menu;
  private age = 0;
  private hasChangedPhase = false;
  /** Of the last guest seen, who may be away when the match is restarted. */
  private guestScreen?: Size;
  private asking?: JoinRequest;
  private watcher?: MatchWatcher;
  private readonly view = new SessionView(this);

  constructor(
    private readonly shell: Services,
    readonly entry: GameEntry,
    readonly game: Game,
  ) {}

  get keepsAwake(): boolean {
    return this.phase === 'Playing' || Boolean(this.host?.guest ?? this.host?.request);
  }

  get best(): number | undefined {
    return this.shell.around.saves.bestOf(this.entry.id);
  }

  get countdown(): number {
    return COUNT.from - Math.floor(this.age / COUNT.steps);
  }

  /** Carries on from a session of the same game, whose code has since changed. */
  takeOver(earlier: Session): void {
    if (this.game.seats === 2) [this.host, earlier.host] = [earlier.host, undefined];
    this.isOverNetwork = Boolean(this.host);
    if (earlier.phase !== 'Title') this.start();
  }

  update(gestures: Gestures): void {
    const guest = this.host?.guest;
    // Read in every phase, or presses made during a pause would land when it ends.
    const guestInput = guest?.read();
    this.age++;
    this.guestScreen = guest?.screen ?? this.guestScreen;
    if (this.host) this.send(guest ? 'join' : 'drop');
    if (!this.hasChangedPhase) this.act(gestures, guestInput);
    if (this.hasChangedPhase) gestures.ignoreHeld();
    this.hasChangedPhase = false;
  }

  draw(canvas: Canvas): void {
    this.view.draw(canvas);
  }

  close(): void {
    this.stopWatching();
    this.closeHost();
  }

  private act(gestures: Gestures, guestInput?: Input): void {
    switch (this.phase) {
      case 'Title':
        return this.actOnTitle(gestures);
      case 'WaitingForPlayer':
        return this.wait(gestures);
      case 'Connected':
        if (gestures.wantsPause) return this.send('pause');
        if (this.countdown === 0) return this.send('play');
        if (this.age % COUNT.steps === 1) this.tone(COUNT.hz, COUNT.ms);
        return;
      case 'Playing':
        return gestures.wantsPause ? this.send('pause') : this.play(gestures.input, guestInput);
      case 'Paused':
        return gestures.input.menu.pressed ? this.resume() : this.menu!.update(gestures);
      case 'Disconnected':
        return this.age > DEAF_STEPS ? this.menu!.update(gestures) : undefined;
      case 'GameOver':
        if (this.age <= DEAF_STEPS) return;
        if (gestures.goesBack) this.shell.home();
        else if (gestures.confirms) this.send('leave');
    }
  }

  private actOnTitle(gestures: Gestures): void {
    const switches = gestures.sideways.value || gestures.upDown.value || gestures.input.a.pressed;
    if (switches && this.game.seats === 2) {
      this.isOverNetwork = !this.isOverNetwork;
      this.shell.tick();
    }
    if (gestures.goesBack) this.shell.home();
    else if (gestures.confirms) this.start();
  }

  private start(): void {
    if (this.isOverNetwork) this.host ??= this.shell.around.network.host();
    else this.closeHost();
    this.send(this.isOverNetwork ? 'host' : 'play');
  }

  private wait(gestures: Gestures): void {
    const { request } = this.host!;
    this.host!.freeSeat();
    if (request !== this.asking) {
      this.asking = request;
      this.menu =
        request &&
        this.menuOf(
          { label: WORDS.accept, choose: () => request.answer(true) },
          { label: WORDS.refuse, choose: () => request.answer(false) },
        );
    } else if (this.menu) {
      this.menu.update(gestures);
    } else if (gestures.confirms || gestures.goesBack) {
      this.closeHost();
      this.send('leave');
    }
  }

  private play(input: Input, guestInput?: Input): void {
    const match = this.match!;
    const own = input.tap ? { ...input, tap: this.view.onField(input.tap) } : input;
    const inputs: Inputs = guestInput ? [own, guestInput] : [own];
    this.watcher?.step(inputs);
    match.step(inputs);
    if (!match.result) return;
    this.stopWatching();
    this.isNewBest = this.shell.around.saves.offer(this.entry.id, match.result.score ?? 0);
    this.send('end');
  }

  private resume(): void {
    this.send(this.host ? 'resume' : 'play');
  }

  private send(event: PhaseEvent): void {
    const phase = nextPhase(this.phase, event);
    if (!phase) return;
    this.phase = phase;
    this.age = 0;
    this.hasChangedPhase = true;
    this.asking = undefined;
    this.menu = this.menuFor(phase);
    if (phase === 'Title') this.dropMatch();
    if (phase === 'Playing' || phase === 'Connected') this.match ??= this.newMatch();
  }

  private menuFor(phase: Phase): Menu | undefined {
    const restart = (): void => {
      this.dropMatch();
      this.resume();
    };
    if (phase === 'Paused') {
      return this.menuOf(
        { label: WORDS.resume, choose: () => this.resume() },
        { label: WORDS.restart, choose: restart },
        { label: WORDS.quit, choose: () => this.shell.home() },
      );
    }
    if (phase !== 'Disconnected') return undefined;
    // A host who is still clicking away at the game must not lose it by that.
    return this.menuOf(
      { label: WORDS.keepWaiting, choose: () => {} },
      { label: WORDS.giveUp, choose: () => this.send('leave') },
    );
  }

  private menuOf(...items: MenuItem[]): Menu {
    return new Menu(items, this.shell.tick);
  }

  private newMatch(): Match {
    const { around, language } = this.shell;
    const { width, height } = this.host ? this.guestScreen! : around.screen;
    const setup = {
      screen: { width, height },
      seed: around.newSeed(),
      players: this.host ? 2 : 1,
    } as const;
    const match = new Match(this.game, setup, (hz, ms) => this.tone(hz, ms));
    this.watcher = around.watchMatch?.(match, this.entry, language);
    return match;
  }

  private tone(hz: number, ms: number): void {
    this.shell.tone(hz, ms);
    this.host?.guest?.tone(hz, ms);
  }

  private dropMatch(): void {
    this.stopWatching();
    this.match = undefined;
  }

  private stopWatching(): void {
    this.watcher?.stop();
    this.watcher = undefined;
  }

  private closeHost(): void {
    this.host?.close();
    this.host = undefined;
  }
}

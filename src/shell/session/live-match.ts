import type { Result, Seat } from '../../engine/game';
import type { Input, Inputs } from '../../engine/input';
import type { LoadedGame, RunningMatch } from '../../engine/match';
import { Canvas } from '../../graphics/canvas';
import { clamp, type Point, type Size } from '../../graphics/geometry';
import type { Player } from '../../input/player';
import type { GameEntry, MatchWatcher, Services } from '../screens/scene';
import { PALETTE } from '../widgets/theme';

/** A match on the console. It joins the game to the players, the recorder and the best scores. */
export class LiveMatch {
  isNewBest = false;
  private readonly match: RunningMatch;
  private readonly players: readonly Player[];
  private watcher?: MatchWatcher;
  /** The game draws here when a player's screen is larger than the match. */
  private field?: Canvas;

  constructor(
    private readonly shell: Services,
    private readonly entry: GameEntry,
    game: LoadedGame,
  ) {
    const { platform, players, language } = shell;
    const setup = {
      screen: sharedArea(players),
      seed: platform.newSeed(),
      players: players.length as 1 | 2,
    };
    this.players = players;
    this.match = game.start(setup, (hz, ms) => this.tone(hz, ms));
    this.watcher = platform.watchMatch?.(this.match, entry, language);
  }

  get result(): Result | undefined {
    return this.match.result;
  }

  /** It is `undefined` if this match sets no record. */
  get score(): number | undefined {
    return this.match.score;
  }

  get best(): number | undefined {
    return this.shell.platform.saves.bestOf(this.entry.id);
  }

  /** Plays one step, with one input for each player. */
  step(playerInputs: readonly Input[]): void {
    const inputs = playerInputs.map((input, seat) =>
      input.tap ? { ...input, tap: this.onField(input.tap, this.players[seat].screen) } : input,
    ) as unknown as Inputs;
    this.watcher?.step(inputs);
    this.match.step(inputs);
    if (this.result) this.finish();
  }

  /** Saves the score so far, if it is the game's best. */
  keepScore(): void {
    if (this.shell.platform.saves.offer(this.entry.id, this.score ?? 0)) this.isNewBest = true;
  }

  /** Draws the game in the middle of the canvas. */
  draw(canvas: Canvas, seat: Seat): void {
    const { screen } = this.match.setup;
    if (screen.width === canvas.width && screen.height === canvas.height)
      return this.match.draw(canvas, seat);
    this.field ??= new Canvas(screen);
    this.field.language = canvas.language;
    this.match.draw(this.field, seat);
    const { x, y } = this.cornerOn(canvas);
    canvas.clear(PALETTE.panel);
    canvas.paste(this.field, x, y);
  }

  tone(hz: number, ms: number): void {
    for (const player of this.players) player.tone?.(hz, ms);
  }

  /** Call this when the player leaves the match, whether it has ended or not. */
  close(): void {
    this.finish();
    this.shell.platform.silence();
  }

  private finish(): void {
    this.keepScore();
    this.watcher?.stop();
    this.watcher = undefined;
  }

  /** Where the match's top left corner is on a screen of that size. */
  private cornerOn({ width, height }: Size): Point {
    const { screen } = this.match.setup;
    return { x: (width - screen.width) / 2, y: (height - screen.height) / 2 };
  }

  /** Turns a point on a player's screen into a point in the game's picture. */
  private onField({ x, y }: Point, playerScreen: Size): Point {
    const { width, height } = this.match.setup.screen;
    const corner = this.cornerOn(playerScreen);
    return { x: clamp(x - corner.x, 0, width - 1), y: clamp(y - corner.y, 0, height - 1) };
  }
}

/** The largest picture that every player's screen can show. */
function sharedArea(players: readonly Player[]): Size {
  return {
    width: Math.min(...players.map(({ screen }) => screen.width)),
    height: Math.min(...players.map(({ screen }) => screen.height)),
  };
}

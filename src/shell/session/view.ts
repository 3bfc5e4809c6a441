import type { Result, Seat } from '../../engine/game';
import { clamp, type Point } from '../../graphics/geometry';
import type { Match } from '../../engine/match';
import { Canvas } from '../../graphics/canvas';
import type { Phrase } from '../../graphics/phrase';
import { drawInvitation } from '../screens/lobby';
import type { Session } from './session';
import { type Block, card, cardLines, PALETTE } from '../widgets/theme';
import { drawGuestTitle, drawTitle } from './title';
import { bestScore, finalScore, WORDS } from '../screens/words';

/** Narrow, so that both players can see where things stand before play goes on. */
const COUNTDOWN_WIDTH = 48;

/** Draws a session's phase for both seats. */
export class SessionView {
  /** Stands in for the canvas when a guest's smaller screen sets the size of the match. */
  private field?: Canvas;
  private fieldCorner: Point = { x: 0, y: 0 };

  constructor(private readonly session: Session) {}

  draw(canvas: Canvas): void {
    const { session } = this;
    if (session.phase === 'Title') drawTitle(canvas, session.game, session.isOverNetwork);
    else if (session.phase === 'WaitingForPlayer')
      drawInvitation(canvas, session.host!, session.menu);
    else this.drawMatch(canvas, 0);
    session.host?.guest?.show(this.drawForGuest);
  }

  /** Where a point of the screen is in the match's picture. */
  onField({ x, y }: Point): Point {
    const { width, height } = this.session.match!.setup.screen;
    return {
      x: clamp(x - this.fieldCorner.x, 0, width - 1),
      y: clamp(y - this.fieldCorner.y, 0, height - 1),
    };
  }

  private readonly drawForGuest = (canvas: Canvas): void => {
    if (this.session.match) this.drawMatch(canvas, 1);
    else drawGuestTitle(canvas, this.session.game);
  };

  private drawMatch(canvas: Canvas, seat: Seat): void {
    const match = this.session.match!;
    const { width, height } = match.setup.screen;
    const corner = { x: (canvas.width - width) / 2, y: (canvas.height - height) / 2 };
    if (seat === 0) this.fieldCorner = corner;
    if (width === canvas.width && height === canvas.height) match.draw(canvas, seat);
    else this.drawFramed(canvas, match, seat, corner);
    const { phase, countdown } = this.session;
    if (phase === 'Connected')
      card(canvas, [cardLines(canvas, `${countdown}`, { scale: 4 })], COUNTDOWN_WIDTH);
    else if (phase !== 'Playing') card(canvas, this.cardFor(canvas, seat));
  }

  private drawFramed(canvas: Canvas, match: Match, seat: Seat, corner: Point): void {
    const { width, height } = match.setup.screen;
    if (this.field?.width !== width || this.field.height !== height)
      this.field = new Canvas({ width, height });
    this.field.language = canvas.language;
    match.draw(this.field, seat);
    canvas.clear(PALETTE.panel);
    canvas.paste(this.field, corner.x, corner.y);
  }

  private cardFor(canvas: Canvas, seat: Seat): Block[] {
    const { phase, menu, match } = this.session;
    const heading = (phrase: Phrase): Block =>
      cardLines(canvas, phrase, { colour: PALETTE.accent });
    const prompt = (phrase: Phrase): Block => cardLines(canvas, phrase, { colour: PALETTE.quiet });
    const waiting = prompt(WORDS.waitingForHost);
    if (phase !== 'GameOver') {
      return [
        heading(phase === 'Paused' ? WORDS.paused : WORDS.playerLost),
        seat === 0 ? menu!.block(canvas) : waiting,
      ];
    }
    const outcome = heading(outcomeFor(match!.result!, seat));
    if (seat === 1) return [outcome, waiting];
    return [
      outcome,
      ...this.scores(canvas, match!.result!),
      cardLines(canvas, WORDS.pressToStart),
      prompt(WORDS.backHint),
    ];
  }

  private scores(canvas: Canvas, { score }: Result): Block[] {
    const { isNewBest, best } = this.session;
    if (score === undefined) return [];
    const blocks = [cardLines(canvas, finalScore(score), { scale: 3 })];
    if (isNewBest) blocks.push(cardLines(canvas, WORDS.newBest, { colour: PALETTE.good }));
    else if (best !== undefined)
      blocks.push(cardLines(canvas, bestScore(best), { colour: PALETTE.quiet }));
    return blocks;
  }
}

function outcomeFor({ message, winner }: Result, seat: Seat): Phrase {
  if (message) return message;
  if (winner === undefined) return WORDS.gameOver;
  return winner === seat ? WORDS.youWin : WORDS.youLose;
}

import type { GameInfo, Result, Seat } from '../../engine/game';
import type { Phase } from '../../engine/phases';
import type { Canvas } from '../../graphics/canvas';
import type { Phrase } from '../../graphics/phrase';
import { bestScore, finalScore, WORDS } from '../screens/words';
import type { Menu } from '../widgets/menu';
import { type Block, card, cardLines, hint, PALETTE } from '../widgets/theme';
import type { LiveMatch } from './live-match';
import { drawGuestTitle, drawTitle, invitationOn } from './title';

/** The card is narrow, so that the players can see the field before play goes on. */
const COUNTDOWN_WIDTH = 48;

/** Everything about a session that shows on a screen. */
export interface SessionState {
  readonly info: GameInfo;
  readonly phase: Phase;
  readonly wantsGuests: boolean;
  readonly countdown: number;
  readonly match?: LiveMatch;
  readonly menu?: Menu;
}

/** Draws what the player in that seat sees. Seat 0 works the menus, and the other seats wait. */
export function drawSession(session: SessionState, canvas: Canvas, seat: Seat): void {
  const { info, phase, match } = session;
  if (!match)
    return seat === 0 ? drawTitle(canvas, info, session.wantsGuests) : drawGuestTitle(canvas, info);

  match.draw(canvas, seat);
  if (phase === 'Countdown') {
    card(canvas, [cardLines(canvas, `${session.countdown}`, { scale: 4 })], {
      width: COUNTDOWN_WIDTH,
    });
  } else if (phase === 'GameOver') {
    card(canvas, gameOverCard(match, canvas, seat), { press: 'click' });
  } else if (phase === 'Paused' || phase === 'PlayerAway') {
    card(canvas, [
      heading(canvas, phase === 'Paused' ? WORDS.paused : WORDS.playerLost),
      seat === 0 ? session.menu!.block(canvas) : hint(canvas, WORDS.waitingForHost),
    ]);
  }
}

function gameOverCard(match: LiveMatch, canvas: Canvas, seat: Seat): Block[] {
  const outcome = heading(canvas, outcomeFor(match.result!, seat));
  if (seat !== 0) return [outcome, hint(canvas, WORDS.waitingForHost)];
  return [
    outcome,
    ...scores(match, canvas),
    cardLines(canvas, invitationOn(canvas)),
    hint(canvas, WORDS.backHint),
  ];
}

function scores({ result, score, isNewBest, best }: LiveMatch, canvas: Canvas): Block[] {
  if (score === undefined) return [];
  const blocks = [cardLines(canvas, finalScore(score), { scale: 3 })];
  const hasLost = Boolean(result!.winner);
  if (isNewBest && !hasLost)
    blocks.push(cardLines(canvas, WORDS.newBest, { colour: PALETTE.good }));
  else if (best !== undefined) blocks.push(hint(canvas, bestScore(best)));
  return blocks;
}

function outcomeFor({ message, winner }: Result, seat: Seat): Phrase {
  if (message) return message;
  if (winner === undefined) return WORDS.gameOver;
  return winner === seat ? WORDS.youWin : WORDS.youLose;
}

function heading(canvas: Canvas, phrase: Phrase): Block {
  return cardLines(canvas, phrase, { colour: PALETTE.accent });
}

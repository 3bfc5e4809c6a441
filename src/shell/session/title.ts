import { heldToPause, lettersFor } from '../../engine/four-buttons';
import type { GameInfo } from '../../engine/game';
import type { Rect } from '../../graphics/geometry';
import type { Canvas } from '../../graphics/canvas';
import type { Phrase } from '../../graphics/phrase';
import { CARTRIDGE_ICON, drawIcon, ICON_SIZE } from '../widgets/icons';
import {
  type Block,
  heightOf,
  lines,
  MARGIN,
  page,
  PALETTE,
  pill,
  SCALE,
  spread,
} from '../widgets/theme';
import { addTarget } from '../widgets/targets';
import { hasFourButtons } from '../widgets/owner';
import { holdToPause, pauseWith, WORDS } from '../screens/words';

const CHOICE = { width: 216, height: 24, arrowWidth: 36 };
const LARGEST_ICON_SCALE = 5;

export function drawTitle(canvas: Canvas, game: GameInfo, wantsGuests: boolean): void {
  const area = page(canvas, game.title, WORDS.backHint, pauseHint(canvas, game));
  addTarget(canvas, { area, press: 'click' });
  const invitation = lines(canvas, invitationOn(canvas), { colour: PALETTE.accent });
  drawBody(
    canvas,
    game,
    area,
    game.seats === 2 ? [choice(canvas, wantsGuests), invitation] : [invitation],
  );
}

export function drawGuestTitle(canvas: Canvas, game: GameInfo): void {
  drawBody(canvas, game, page(canvas, game.title, WORDS.waitingForHost), []);
}

export function invitationOn(canvas: Canvas): Phrase {
  return hasFourButtons(canvas) ? WORDS.pressX : WORDS.pressToStart;
}

function pauseHint(canvas: Canvas, { fourButtons }: GameInfo): Phrase {
  if (!hasFourButtons(canvas)) return WORDS.pauseHint;
  const [pause] = fourButtons ? lettersFor(fourButtons, 'pause') : ['y'];
  if (pause) return pauseWith(pause.toUpperCase());
  return holdToPause(heldToPause(fourButtons!).join('+').toUpperCase());
}

function howToPlay(canvas: Canvas, { controls, fourButtons }: GameInfo): Block[] {
  const words = (phrase: Phrase): Block => lines(canvas, phrase, { mostLines: 4 });
  if (!hasFourButtons(canvas)) return [words(controls)];
  if (fourButtons) return [words(fourButtons.controls)];
  return [words(controls), lines(canvas, WORDS.needsStick, { colour: PALETTE.accent, scale: 1 })];
}

/** The icon fills the space that the words leave. It is left out if that space is too small. */
function drawBody(canvas: Canvas, game: GameInfo, area: Rect, below: Block[]): void {
  const blocks = [...howToPlay(canvas, game), ...below];
  const room = area.height - heightOf(blocks) - (blocks.length + 2) * MARGIN;
  const size = Math.min(Math.floor(room / ICON_SIZE), LARGEST_ICON_SCALE) * ICON_SIZE;
  const icon: Block = {
    height: size,
    draw: (y) => drawIcon(canvas, game.icon ?? CARTRIDGE_ICON, (canvas.width - size) / 2, y, size),
  };
  spread(area, size >= ICON_SIZE * SCALE ? [icon, ...blocks] : blocks);
}

function choice(canvas: Canvas, wantsGuests: boolean): Block {
  const x = (canvas.width - CHOICE.width) / 2;
  const arrow = { colour: PALETTE.quiet, scale: SCALE };
  return {
    height: CHOICE.height,
    draw(y) {
      pill(canvas, { x, y, ...CHOICE }, PALETTE.panel);
      canvas.text('←', x + MARGIN, y + 5, arrow);
      canvas.centredText(wantsGuests ? WORDS.playNetwork : WORDS.playHere, y + 5, {
        colour: PALETTE.good,
        scale: SCALE,
      });
      canvas.text('A→', x + CHOICE.width - MARGIN, y + 5, { ...arrow, align: 'right' });
      // The targets are larger than the arrows, because a near miss would start the game.
      const width = x + CHOICE.arrowWidth;
      for (const left of [0, canvas.width - width]) {
        const area = { x: left, y: y - MARGIN, width, height: CHOICE.height + 2 * MARGIN };
        addTarget(canvas, { area, press: 'a' });
      }
    },
  };
}

import { type Canvas, type DeepReadonly, mix, sprite, WHITE, YELLOW } from 'pipocket';
import { FLOOR, WALL } from './field';
import { type Line, ranking, type State, twistOf } from './state';
import { roundName, WORDS } from './words';

const WIDTH = 228;
const ROW = { height: 20, pitch: 23 };
const HEADING_HEIGHT = 26;
const FOOTER_HEIGHT = 22;
const CROWN = sprite(['#..#..#', '##.#.##', '#######', '#######', '.#####.'], { '#': YELLOW });

/** After a round it names the next round and its twist. After the last, it crowns the winner. */
export function drawScoreboard(state: DeepReadonly<State>, canvas: Canvas): void {
  const lines = ranking(state);
  const isFinal = state.phase === 'podium';
  const height = HEADING_HEIGHT + lines.length * ROW.pitch + FOOTER_HEIGHT;
  const top = Math.floor((canvas.height - height) / 2);
  const left = (canvas.width - WIDTH) / 2;
  canvas.clear(FLOOR);
  canvas.centredText(isFinal ? WORDS.finalScores : roundName(state.round), top + 2, { scale: 2 });

  lines.forEach((line, place) => {
    const y = top + HEADING_HEIGHT + place * ROW.pitch;
    drawRow(canvas, line, left, y, lines[0].score);
    if (!isFinal && line.gained > 0)
      canvas.text(`+${line.gained}`, left + WIDTH - 48, y + 3, { scale: 2, align: 'right' });
    if (isFinal && line.score === lines[0].score) canvas.sprite(CROWN, left + WIDTH - 72, y + 2, 3);
  });
  if (isFinal) return;
  const next = twistOf(state, state.round + 1).name ?? roundName(state.round + 1);
  canvas.centredText(next, top + height - 16, { scale: 2, colour: YELLOW });
}

function drawRow(
  canvas: Canvas,
  line: DeepReadonly<Line>,
  x: number,
  y: number,
  best: number,
): void {
  const { name, colour, score } = line;
  const length = (WIDTH * score) / Math.max(best, 1);
  canvas.fillRect(x, y, length, ROW.height, mix(colour, FLOOR, 0.75));
  canvas.fillRect(x, y, 4, ROW.height, colour);
  canvas.text(name, x + 10, y + 3, { scale: 2, colour: line.isComputer ? WALL : colour });
  canvas.text(`${score}`, x + WIDTH - 4, y + 3, { scale: 2, align: 'right', colour: WHITE });
}

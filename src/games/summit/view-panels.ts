// The bar at the top of a climb, and the result at its end.
import { type Canvas, type DeepReadonly, WHITE } from 'pipocket';
import type { Climb } from './climb';
import { LEVELS } from './levels';
import { BAR_HEIGHT, drawStars, GOLD, INK, PALE, timeText } from './paint';
import { resultOf, starSeconds, starsOf } from './records';
import { type Ascent, CHEER_STEPS } from './rules';
import { THINGS } from './sprites';

const CARD = { width: 236, height: 106, line: 19 };
const WORDS = {
  done: { en: 'Well climbed!', fr: 'Bien grimpé !' },
  record: { en: 'Best time!', fr: 'Meilleur temps !' },
  flag: { en: 'Flag reached', fr: 'Drapeau atteint' },
  coins: { en: 'All the coins', fr: 'Toutes les pièces' },
  next: { en: 'A or click: next', fr: 'A ou clic : suite' },
};

export function drawBar(canvas: Canvas, climb: DeepReadonly<Climb>, level: number): void {
  const { width } = canvas;
  const [, hasAllCoins, isQuick] = starsOf(level, resultOf(climb));
  canvas.fillRect(0, 0, width, BAR_HEIGHT, INK);
  canvas.sprite(THINGS.coin, 2, 3);
  canvas.text(`${climb.coins}/${climb.allCoins}`, 20, 4, {
    scale: 2,
    colour: hasAllCoins ? GOLD : WHITE,
  });
  canvas.centredText(`${level + 1}/${LEVELS.length}`, 4, { scale: 2, colour: PALE });
  canvas.text(timeText(climb.steps), width - 20, 4, {
    scale: 2,
    colour: isQuick ? GOLD : WHITE,
    align: 'right',
  });
  canvas.sprite(THINGS.clock, width - 18, 2);
}

export function drawResult(
  canvas: Canvas,
  { climb, isRecord }: DeepReadonly<Ascent>,
  level: number,
  age: number,
): void {
  const x = (canvas.width - CARD.width) / 2;
  const y = canvas.height - CARD.height - 4;
  canvas.fillRect(x, y, CARD.width, CARD.height, INK);
  canvas.strokeRect(x, y, CARD.width, CARD.height, GOLD);
  canvas.centredText(isRecord ? WORDS.record : WORDS.done, y + 6, { scale: 2, colour: GOLD });

  const seconds = starSeconds(level);
  const goals = [
    WORDS.flag,
    WORDS.coins,
    { en: `Within ${seconds} s`, fr: `En ${seconds} s maximum` },
  ];
  starsOf(level, resultOf(climb)).forEach((isWon, index) => {
    // The stars light up one after the other.
    const isLit = isWon && age > ((index + 1) * CHEER_STEPS) / 4;
    const lineY = y + 7 + CARD.line * (index + 1);
    drawStars(canvas, [isLit], x + 6, lineY - 1);
    canvas.text(goals[index], x + 26, lineY, { scale: 2, colour: isLit ? WHITE : PALE });
  });
  if (age >= CHEER_STEPS) canvas.centredText(WORDS.next, y + 86, { scale: 2, colour: GOLD });
}

import { defineGame, rgb, sprite, WHITE } from 'pipocket';
import { SEAT_COLOURS } from '../common/rivals';
import { start, update } from './rules';
import { draw } from './view';

export const duel = defineGame({
  id: 'duel',
  title: 'Duel',
  controls: {
    en: 'Stick: bottom\nA, B: a friend\ntakes the top\nFirst to 7',
    fr: 'Joystick : en bas\nA, B : un ami\njoue en haut\nMatch en 7 points',
  },
  icon: sprite(
    [
      '................',
      '......ooooooooo.',
      '......ooooooooo.',
      '................',
      '.........###....',
      '.........###....',
      '.........###....',
      '--.--......--.--',
      '.......++.......',
      '.......++.......',
      '................',
      '.....+..........',
      '................',
      '.bbbbbbbbb......',
      '.bbbbbbbbb......',
      '................',
    ],
    {
      '#': WHITE,
      '+': rgb(130, 145, 180),
      '-': rgb(80, 92, 130),
      b: SEAT_COLOURS[0],
      o: SEAT_COLOURS[1],
    },
  ),
  seats: 2,
  start,
  update,
  draw,
});

import { defineGame, rgb, sprite, WHITE } from 'pipocket';
import { SEAT_COLOURS } from '../common/rivals';
import { start, update } from './rules';
import { draw } from './view';

export const versus = defineGame({
  id: 'versus',
  title: 'Versus',
  controls: {
    en: 'For two players\nLeft: stick\nRight: A up, B down\nFirst to 5',
    fr: 'Pour deux joueurs\nGauche : joystick\nDroite : A et B\nMatch en 5 points',
  },
  icon: sprite(
    [
      '.......-........',
      '.......-......oo',
      '.........###..oo',
      '........#####.oo',
      '........#####.oo',
      '........#####.oo',
      'bb.......###..oo',
      'bb....++......oo',
      'bb....++......oo',
      'bb............oo',
      'bb..+...........',
      'bb.....-........',
      'bb.....-........',
      'bb..............',
      'bb.....-........',
      '.......-........',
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

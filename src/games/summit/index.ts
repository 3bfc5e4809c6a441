import { defineGame } from 'pipocket';
import icon from './art/icon.png';
import { NEW_PLAYER } from './records';
import { score, start, update } from './rules';
import { draw } from './view';

export const summit = defineGame({
  id: 'summit',
  title: { en: 'Summit', fr: 'Sommet' },
  controls: {
    en: 'Climb to the flag\nStick: run\nA or click: jump\nHold to jump higher',
    fr: 'Grimpez au drapeau\nStick : courir\nA ou clic : sauter\nTenir : grand saut',
  },
  fourButtons: {
    a: 'a',
    b: 'left',
    x: 'click',
    y: 'right',
    controls: {
      en: 'Climb to the flag\nB ← → Y: run\nA or X: jump\nHold to jump higher',
      fr: 'Grimpez au drapeau\nB ← → Y : courir\nA ou X : sauter\nTenir : grand saut',
    },
  },
  icon,
  saved: NEW_PLAYER,
  start,
  update,
  draw,
  score,
});

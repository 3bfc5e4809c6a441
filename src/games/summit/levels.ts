// To change a level, open its map in Tiled. A map is 20 tiles wide, and the hero climbs in the
// middle 14, so every screen shows the whole path.
//
// The tiles of the layer "ground" have these classes: solid, oneWay, coin, spikes and spring.
// The objects have these: start, checkpoint, goal, beetle and bird. An enemy goes to and fro inside
// its rectangle. The map's properties give the colours of the sky, and the time that wins a star.
import meadow from './maps/1-meadow.tmx';
import forest from './maps/2-forest.tmx';
import canyon from './maps/3-canyon.tmx';
import ruins from './maps/4-ruins.tmx';
import cliffs from './maps/5-cliffs.tmx';
import glacier from './maps/6-glacier.tmx';
import summit from './maps/7-summit.tmx';
import { DAY, DUSK, NIGHT } from './music';

export const GROUND = 'ground';

export const LEVELS = [
  {
    map: meadow,
    name: { en: 'Meadow', fr: 'Prairie' },
    lesson: { en: 'Hold the button\nto jump higher', fr: 'Maintenez le bouton\npour sauter haut' },
    music: DAY,
    onMountain: { x: 84, y: 156 },
  },
  {
    map: forest,
    name: { en: 'Forest', fr: 'Forêt' },
    lesson: {
      en: 'Jump through planks\n↓ to drop down',
      fr: 'Passez les planches\n↓ pour descendre',
    },
    music: DAY,
    onMountain: { x: 216, y: 142 },
  },
  {
    map: canyon,
    name: { en: 'Canyon', fr: 'Canyon' },
    lesson: {
      en: 'Spikes send you\nback to your flag',
      fr: 'Les pics renvoient\nau dernier drapeau',
    },
    music: DUSK,
    onMountain: { x: 118, y: 118 },
  },
  {
    map: ruins,
    name: { en: 'Ruins', fr: 'Ruines' },
    lesson: { en: 'Jump on top\nof the beetles', fr: 'Sautez sur\nles scarabées' },
    music: DUSK,
    onMountain: { x: 196, y: 96 },
  },
  {
    map: cliffs,
    name: { en: 'Cliffs', fr: 'Falaises' },
    lesson: { en: 'Step on a spring,\nthen steer', fr: 'Prenez un ressort,\npuis dirigez-vous' },
    music: NIGHT,
    onMountain: { x: 138, y: 72 },
  },
  {
    map: glacier,
    name: { en: 'Glacier', fr: 'Glacier' },
    lesson: {
      en: 'Let birds pass,\nor bounce on them',
      fr: 'Évitez les oiseaux\nou sautez dessus',
    },
    music: NIGHT,
    onMountain: { x: 176, y: 48 },
  },
  {
    map: summit,
    name: { en: 'Summit', fr: 'Sommet' },
    lesson: {
      en: 'One last climb:\nthe top is near!',
      fr: 'Dernier effort :\nle sommet est là !',
    },
    music: DAY,
    onMountain: { x: 160, y: 18 },
  },
];

import { rgb, sprite } from 'pipocket';

export const APPLE_COLOURS = {
  r: rgb(240, 56, 56),
  d: rgb(176, 24, 40),
  w: rgb(255, 200, 200),
  l: rgb(120, 216, 72),
  s: rgb(152, 104, 56),
};

export const APPLE = sprite(
  [
    '..............',
    '.......s.ll...',
    '......s.ll....',
    '...rrrsrrrr...',
    '..rrrrrrrrrr..',
    '.rrwwrrrrrrrd.',
    '.rrwrrrrrrrrd.',
    '.rrrrrrrrrrrd.',
    '.rrrrrrrrrrrd.',
    '.rrrrrrrrrrdd.',
    '..rrrrrrrrdd..',
    '..drrrrrdddd..',
    '...ddd..ddd...',
    '..............',
  ],
  APPLE_COLOURS,
);

const ROCK_ROWS = [
  '..............',
  '.....llll.....',
  '...lllllggg...',
  '..llllgggggd..',
  '..lllgggdggd..',
  '.lllggggdgggd.',
  '.llggggggdggd.',
  '.lggdggggggdd.',
  'lggggdgggggddd',
  'lggggdggggdddd',
  'gggggggggddddd',
  'dgggggdddddddd',
  '.dddddddddddd.',
  '..............',
];

export const ROCK = sprite(ROCK_ROWS, {
  l: rgb(216, 220, 228),
  g: rgb(160, 168, 180),
  d: rgb(104, 112, 128),
});

export const CRUMBLING_ROCK = sprite(ROCK_ROWS, {
  l: rgb(136, 140, 144),
  g: rgb(100, 108, 112),
  d: rgb(64, 72, 80),
});

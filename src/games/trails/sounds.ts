import { sound, tune, type Tune } from 'pipocket';

export const SOUNDS = {
  ready: sound('e5', { noteMs: 70 }),
  go: sound('e6', { noteMs: 220 }),
  crash: sound('c4', { noteMs: 450, wave: 'noise', slide: -24 }),
  farCrash: sound('c5', { noteMs: 120, wave: 'noise', volume: 0.4 }),
  point: sound('b5 e6', { noteMs: 45 }),
  warning: sound('f5 b4 f5 b4 f5 b4', { noteMs: 70, wave: 'saw', volume: 0.7 }),
  lastOne: sound('e5 g5 b5 e6 -', { noteMs: 70 }),
  win: sound('g5 g5 g5 b5 - a5 b5 d6 - g6 - - -', { noteMs: 90 }),
  lose: sound('b4 - a4 - g4 - f#4 - e4 - - -', { noteMs: 90, wave: 'triangle' }),
};

const MELODY = `
  e5 .  b4 e5 g5 -  f#5 e5 | .  e5 g5 a5 b5 -  g5 .  | c5 .  g4  c5 e5 -  d5 c5 | d5  -  f#5 a5 -  f#5 d5 .
  e5 .  b4 e5 g5 -  f#5 e5 | .  e5 g5 b5 d6 -  b5 .  | c6 b5 a5  g5 a5 -  e5 g5 | f#5 -  d#5 -  b4 -   .  .
  c6 -  .  c6 b5 -  g5  .  | a5 -  .  a5 f#5 - d5 .  | g5 a5 b5  -  d6 b5 a5 g5 | e5  -  -   .  e5 g5  a5 b5
  c6 -  .  c6 e6 -  c6  .  | d6 -  .  d6 a5 -  f#5 . | b5 a5 f#5 d#5 f#5 - a5 - | b5  -  -   -  .  .   b4 d#5`;
/** One note for each bar. */
const ROOTS = 'e e c d e g a b c d g e c d b b';

function theme(bpm: number): Tune {
  return tune({
    bpm,
    notesPerBeat: 2,
    voices: [
      { notes: MELODY, volume: 0.4 },
      { notes: ROOTS.replace(/\w/g, '$&2 . $&3 $&2 . $&2 $&3 .'), wave: 'triangle' },
      { notes: 'c2 c7 c5 c7 c2 c2 c5 c7', wave: 'noise', volume: 0.2 },
    ],
  });
}

export const MUSIC = { calm: theme(140), hurried: theme(184) };

import { type Sound, sound, tune, type Tune } from 'pipocket';

export const SOUNDS = {
  shift: sound('a4', { noteMs: 15, volume: 0.4 }),
  turn: sound('e5 a5', { noteMs: 18, volume: 0.5 }),
  land: sound('a3', { noteMs: 50, wave: 'triangle', slide: -7 }),
  greys: sound('c3', { noteMs: 300, wave: 'noise', slide: -12 }),
  warning: sound('bb4 e4 bb4 e4', { noteMs: 55, wave: 'saw', volume: 0.7 }),
  faster: sound('d5 f5 a5 d6', { noteMs: 50 }),
  allClear: sound('f5 a5 c6 f6 c6 f6 a6 -', { noteMs: 60 }),
  win: sound('f5 f5 f5 a5 - g5 a5 c6 - f6 - -', { noteMs: 85 }),
  lose: sound('a4 - g4 - f4 - e4 - d4 - - -', { noteMs: 85, wave: 'saw' }),
};

const POPS = ['d5 f5 a5', 'f5 a5 c6', 'g5 bb5 d6', 'a5 c#6 e6', 'c6 e6 g6', 'd6 f6 a6'].map(
  (notes) => sound(notes, { noteMs: 55, slide: 1 }),
);

/** Each link of a chain sounds higher than the one before it. */
export function popSound(chain: number): Sound {
  return POPS[Math.min(chain, POPS.length) - 1];
}

const MELODY = `
  d5 .  f5 a5 -  f5 g5 a5 | bb5 -  a5 g5 f5 -  d5 .  | c5  .  f5 a5 -  g5 f5 a5 | g5 -  e5  c5 e5 -  .  .
  d5 .  f5 a5 -  f5 g5 a5 | bb5 -  d6 c6 bb5 - a5 g5 | a5  -  e5 g5 f5 e5 c#5 e5 | d5 -  -  .  .  a4 d5 f5
  g5 -  -  bb5 d6 - bb5 g5 | f5 -  -  a5 d6 -  a5 f5 | e5  g5 c6 -  bb5 a5 g5 bb5 | a5 -  f5 -  c5 -  f5 a5
  g5 -  -  bb5 d6 - e6 d6 | d6  -  a5 -  f5 -  a5 .  | bb5 a5 g5 f5 e5 -  g5 .  | a5 -  c#5 -  e5 -  .  .`;
const BASS = `
  d3 a3 d3 a3 | bb2 f3 bb2 f3 | f2 c3 f2 c3 | c3 g3 c3 g3
  d3 a3 d3 a3 | bb2 f3 g2  d3 | a2 e3 a2 e3 | d3 a2 d3 f3
  g2 d3 g2 d3 | d3  a3 d3  a3 | c3 g3 c3 e3 | f2 c3 f2 c3
  g2 d3 g2 d3 | d3  a3 d3  a3 | g2 d3 bb2 g2 | a2 e3 a2 c#3`;

function theme(bpm: number): Tune {
  return tune({
    bpm,
    notesPerBeat: 2,
    voices: [
      { notes: MELODY, volume: 0.5 },
      // A rest after each note makes the bass bounce.
      { notes: BASS.replace(/\d/g, '$& .'), wave: 'triangle' },
      { notes: 'c2 . c7 c7 c5 . c7 .', wave: 'noise', volume: 0.25 },
    ],
  });
}

export const MUSIC = { calm: theme(126), hurried: theme(168) };

// The melody is the first voice of each tune, because a piezo plays only that voice.
import { tune } from 'pipocket';

export const CAMP = tune({
  bpm: 92,
  notesPerBeat: 2,
  voices: [
    {
      notes: `e5 - g5 - c6 - - . | b5 - g5 - d5 - - . | c5 - e5 - a5 - g5 e5 | f5 - e5 - d5 - - .`,
      wave: 'triangle',
      volume: 0.6,
    },
    {
      notes: `c3 g3 e4 g3 c3 g3 e4 g3 | g2 g3 d4 g3 g2 g3 b3 g3
              a2 e3 c4 e3 a2 e3 c4 e3 | f2 f3 a3 f3 g2 g3 b3 g3`,
      volume: 0.5,
    },
  ],
});

export const DAY = tune({
  bpm: 138,
  notesPerBeat: 2,
  voices: [
    {
      notes: `c5 . e5 g5 - e5 g5 . | a5 - g5 e5 - c5 e5 . | f5 . a5 c6 - a5 f5 a5 | g5 - - d5 g5 - . .
              c5 . e5 g5 - e5 c6 . | b5 - a5 e5 - a5 c6 . | a5 g5 f5 a5 g5 f5 d5 b4 | c5 - - - . . . .
              a5 - - f5 a5 - c6 - | b5 - - g5 d5 - g5 - | g5 - - e5 g5 - b5 - | c6 - b5 a5 e5 - . .
              f5 . f5 a5 - c6 d6 - | e6 - d6 c6 g5 - e5 - | f5 - a5 - d6 - c6 - | b5 - g5 - d5 - . .`,
      volume: 0.35,
    },
    {
      notes: `c3 . g3 . c3 . g3 . | a2 . e3 . a2 . e3 . | f2 . c3 . f2 . c3 . | g2 . d3 . g2 a2 b2 .
              c3 . g3 . c3 . g3 . | a2 . e3 . a2 . e3 . | f2 . c3 . g2 . d3 . | c3 . g2 . c3 d3 e3 .
              f3 . c3 . f3 . c3 . | g3 . d3 . g3 . d3 . | e3 . b2 . e3 . b2 . | a2 . e3 . a2 . e3 .
              d3 . a3 . d3 . a3 . | c3 . g3 . c3 . g3 . | d3 . a3 . d3 . a3 . | g2 . d3 . g2 a2 b2 .`,
      volume: 0.7,
    },
    { notes: 'c2 . c7 . c2 c2 c7 .', wave: 'noise', volume: 0.15 },
  ],
});

export const DUSK = tune({
  bpm: 126,
  notesPerBeat: 2,
  voices: [
    {
      notes: `d5 - - f5 a5 - g5 f5 | e5 - c5 - g4 - . . | d5 - - f5 bb5 - a5 g5 | a5 - - - e5 - . .
              d6 - - c6 a5 - f5 a5 | g5 - e5 - c5 - e5 g5 | f5 - d5 - e5 - c#5 - | d5 - - - . . . .`,
      volume: 0.35,
    },
    {
      notes: `d3 . . d3 a2 . d3 . | c3 . . c3 g2 . c3 . | bb2 . . bb2 f2 . bb2 . | a2 . . a2 e3 . c#3 .
              d3 . . d3 a2 . d3 . | c3 . . c3 g2 . c3 . | bb2 . . bb2 a2 . a2 . | d3 . . a2 d3 . . .`,
      volume: 0.7,
    },
    { notes: 'c2 . c8 c2 c6 . c8 c8', wave: 'noise', volume: 0.15 },
  ],
});

export const NIGHT = tune({
  bpm: 112,
  notesPerBeat: 2,
  voices: [
    {
      notes: `b5 - - - g5 - e5 g5 | c6 - - - g5 - - . | b5 - d6 - b5 - g5 b5 | a5 - - - f#5 - - .
              e6 - - - b5 - g5 b5 | c6 - e6 - c6 - g5 - | a5 - c6 - b5 - f#5 - | e5 - - - - - . .`,
      wave: 'triangle',
      volume: 0.7,
    },
    {
      notes: `e3 b3 e4 g4 b4 g4 e4 b3 | c3 g3 c4 e4 g4 e4 c4 g3 | g3 b3 d4 g4 b4 g4 d4 b3
              d3 a3 d4 f#4 a4 f#4 d4 a3 | e3 b3 e4 g4 b4 g4 e4 b3 | c3 g3 c4 e4 g4 e4 c4 g3
              a2 e3 a3 c4 b2 f#3 b3 d#4 | e3 b3 e4 g4 b4 g4 e4 b3`,
      wave: 'square',
      volume: 0.2,
      fade: true,
    },
    { notes: 'c2 . . . c8 . . c8', wave: 'noise', volume: 0.12 },
  ],
});

import { sound } from 'pipocket';

export const SOUNDS = {
  choose: sound('g5', { noteMs: 40, volume: 0.5 }),
  jump: sound('e4', { noteMs: 110, slide: 12, volume: 0.45, fade: true }),
  spring: sound('g3', { noteMs: 260, slide: 28, wave: 'triangle' }),
  coin: sound('a5 e6 -', { noteMs: 50, volume: 0.5, fade: true }),
  stomp: sound('g4 d5', { noteMs: 60, slide: -9, volume: 0.7 }),
  hurt: sound('a4', { noteMs: 360, slide: -22, wave: 'saw', volume: 0.7, fade: true }),
  checkpoint: sound('g5 b5 d6 g6 -', { noteMs: 60, wave: 'triangle' }),
  goal: sound('g4 c5 e5 g5 - e5 g5 - c6 - - -', { noteMs: 90, volume: 0.6 }),
};

import type { Canvas, DeepReadonly } from 'pipocket';
import type { State } from './rules';
import { drawChoice } from './view-choice';
import { drawBar, drawResult } from './view-panels';
import { drawWorld } from './view-world';

export function draw(state: DeepReadonly<State>, canvas: Canvas): void {
  const { scene, level, age } = state;
  if (scene.name === 'choose') return drawChoice(canvas, state);
  drawWorld(canvas, scene, level, age);
  drawBar(canvas, scene.climb, level);
  if (scene.name === 'cheer') drawResult(canvas, scene, level, age);
}

import type { LoadedGame, RunningMatch } from '../engine/match';
import { FIRST_LOOK, lookOf } from './looks';
import { frameChecksum, outcomeOf, type Recording, unpack } from './recording';

/** 'newLook' means that the game now draws differently, and that nothing else was seen to differ. */
export type Verdict = 'same' | 'newLook' | 'diverged';

/** Plays a recording to its end, and compares that end with the recorded one. */
export function playBack(
  recording: Recording,
  game: LoadedGame,
  onStep?: (match: RunningMatch, step: number) => void,
): { match: RunningMatch; verdict: Verdict } {
  const match = game.start(recording.setup);
  let step = 0;
  let endedEarly = false;
  for (const [count, ...packed] of recording.runs) {
    const inputs = packed.map(unpack);
    for (let left = count; left > 0; left--) {
      endedEarly ||= match.result !== undefined;
      match.step(inputs);
      step++;
      onStep?.(match, step);
    }
  }

  const { language, lastFrame, look = FIRST_LOOK, outcome = outcomeOf(match) } = recording;
  if (frameChecksum(match, language) === lastFrame) return { match, verdict: 'same' };
  const isNewLook = look !== lookOf(recording.game) && !endedEarly && outcome === outcomeOf(match);
  return { match, verdict: isNewLook ? 'newLook' : 'diverged' };
}

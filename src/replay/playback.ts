import type { Inputs } from '../engine/input';
import type { LoadedGame, RunningMatch } from '../engine/match';
import { frameChecksum, type Recording, unpack } from './recording';

/** Plays a recording through, telling `onStep` of each. Says whether it ended on the same frame. */
export function playBack(
  recording: Recording,
  game: LoadedGame,
  onStep?: (match: RunningMatch, step: number) => void,
): { match: RunningMatch; isFaithful: boolean } {
  const match = game.start(recording.setup);
  let step = 0;
  for (const [count, player, guest] of recording.runs) {
    const inputs: Inputs = guest ? [unpack(player), unpack(guest)] : [unpack(player)];
    for (let left = count; left > 0; left--) {
      match.step(inputs);
      step++;
      onStep?.(match, step);
    }
  }
  return { match, isFaithful: frameChecksum(match, recording.language) === recording.lastFrame };
}

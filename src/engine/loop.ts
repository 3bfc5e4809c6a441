import { STEP_MS } from './time';

/** Past this many steps late, the game slows down rather than leap ahead. */
const MOST_STEPS_DUE = 5;

export interface Turn {
  isRunning(): boolean;
  step(): void;
  /** Comes once after the steps that were due. It resolves when the next is, and no sooner. */
  finish(nextDue: number): Promise<void>;
}

/** Step n is due at start + n × 16 ms, so a late one never delays those after it. */
export async function runLoop(clock: { now(): number }, turn: Turn): Promise<void> {
  const start = clock.now();
  let next = 0;
  while (turn.isRunning()) {
    const due = Math.max(Math.floor((clock.now() - start) / STEP_MS) + 1 - next, 1);
    for (let done = 0; done < Math.min(due, MOST_STEPS_DUE); done++) turn.step();
    next += due;
    await turn.finish(start + next * STEP_MS);
  }
}

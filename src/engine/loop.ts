import { STEP_MS } from './time';

/** Past this many steps late, the game slows down rather than leap ahead. */
const MOST_STEPS_OWED = 5;

export interface LoopClock {
  now(): number;
  sleep(ms: number): Promise<void>;
}

export interface Turn {
  isRunning(): boolean;
  step(): void;
  /** Comes once after the steps that were due, and is told when the next is. */
  finish(nextDue: number): void;
}

/** Step n is due at start + n × 16 ms, so a late one never delays those after it. */
export async function runLoop(clock: LoopClock, turn: Turn): Promise<void> {
  const start = clock.now();
  let next = 0;
  while (turn.isRunning()) {
    const owed = Math.max(Math.floor((clock.now() - start) / STEP_MS) + 1 - next, 1);
    for (let paid = 0; paid < Math.min(owed, MOST_STEPS_OWED); paid++) turn.step();
    next += owed;
    const due = start + next * STEP_MS;
    turn.finish(due);
    await clock.sleep(due - clock.now());
  }
}

import type { Clock, ToneOutput } from './ports';

/** Tones beyond this number are left out, because they would play long after the picture. */
const MOST_WAITING = 8;
const LONGEST_MS = 2000;
const AUDIBLE_HZ = { min: 20, max: 20_000 };

/** Plays tones one after the other. Only the first failure is reported. It never throws. */
export class Piezo {
  private queue: { hz: number; ms: number }[] = [];
  private hasFailed = false;

  constructor(
    private readonly output: ToneOutput,
    private readonly clock: Clock,
    private readonly onFault: (fault: Error) => void,
  ) {}

  /** A pitch that nobody can hear, such as 0, gives silence for that time. */
  tone(hz: number, ms: number): void {
    if (!(ms > 0) || this.queue.length >= MOST_WAITING) return;
    this.queue.push({ hz: audible(hz), ms: Math.min(ms, LONGEST_MS) });
    if (this.queue.length === 1) void this.playQueue();
  }

  /** Stops the tone that is playing, and forgets those that are waiting. */
  silence(): void {
    if (this.queue.length > 0) this.play(0);
    this.queue = [];
  }

  /** Plays that pitch until it is changed, outside the queue. `gain` is from 0 to 1. */
  hold(hz: number, gain: number): void {
    this.play(audible(hz), gain);
  }

  private async playQueue(): Promise<void> {
    const { queue } = this;
    for (; queue.length > 0; queue.shift()) {
      this.play(queue[0].hz);
      await this.clock.sleep(queue[0].ms);
      if (queue !== this.queue) return;
    }
    this.play(0);
  }

  private play(...sound: Parameters<ToneOutput['play']>): void {
    try {
      this.output.play(...sound);
    } catch (error) {
      if (!this.hasFailed) this.onFault(error as Error);
      this.hasFailed = true;
    }
  }
}

function audible(hz: number): number {
  return hz >= AUDIBLE_HZ.min && hz <= AUDIBLE_HZ.max ? hz : 0;
}

import type { Clock } from './ports';

// Jest's fake timers replace `hrtime` but not `uptime`, so this clock follows them.
function now(): number {
  const time = process.hrtime();
  return time[0] * 1000 + time[1] / 1e6;
}

function wakeAt(due: number, wake: () => void): void {
  const left = due - now();
  // Node's timers can fire a millisecond early, so we check the clock.
  if (left > 0) setTimeout(wakeAt, Math.ceil(left), due, wake);
  else wake();
}

export const systemClock: Clock = {
  now,
  sleep: (ms) =>
    new Promise((wake) => {
      if (ms > 0) setTimeout(wakeAt, Math.ceil(ms), now() + ms, wake);
      else setImmediate(wake);
    }),
};

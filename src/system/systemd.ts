import { spawn } from 'node:child_process';
import type { Clock } from '../../drivers/ports';

export const UNIT_FILE = '/etc/systemd/system/pipocket.service';
export const SPEAKER_DROP_IN = `${UNIT_FILE}.d/speaker.conf`;

const FEEDS_PER_TIMEOUT = 3;

/** Returns a function to call at each turn of the loop. It sends READY once, then feeds the watchdog. */
export function serviceNotifier(
  clock: Clock,
  send: (message: string) => void,
  watchdogUs: number,
): (isLit: boolean) => void {
  const feedEveryMs = watchdogUs / 1000 / FEEDS_PER_TIMEOUT;
  let fedAt: number | undefined;
  return (isLit) => {
    const isDue = fedAt === undefined ? isLit : clock.now() - fedAt >= feedEveryMs;
    if (!isDue) return;
    send(fedAt === undefined ? 'READY=1' : 'WATCHDOG=1');
    fedAt = clock.now();
  };
}

/**
 * Node cannot write to systemd's socket, and starting a process makes a small Pi miss a frame. So
 * one shell is started now, and it runs systemd-notify for each line that it is given.
 */
export function systemdSender(): (message: string) => void {
  const relay = spawn('sh', ['-c', 'while read -r line; do systemd-notify "$line"; done'], {
    stdio: ['pipe', 'inherit', 'inherit'],
  });
  // The shell gets the stop signal too, and may exit before this process.
  relay.stdin.on('error', () => {});
  return (message) => void relay.stdin.write(`${message}\n`);
}

import { execFile } from 'node:child_process';
import { Fault } from '../../drivers/fault';

const ANSWER_MS = 10_000;

export function powerOff(): Promise<void> {
  return new Promise((resolve, reject) => {
    execFile(
      'systemctl',
      ['poweroff', '--no-ask-password'],
      { timeout: ANSWER_MS },
      (error, _, stderr) => {
        if (!error) return resolve();
        const reason = (stderr.trim() || error.message).split('\n')[0];
        reject(
          new Fault(
            'Power off',
            reason,
            'Only the service that scripts/install.sh sets up is allowed to switch the Pi off.',
          ),
        );
      },
    );
  });
}

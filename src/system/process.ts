import { ConfigFault, Fault } from '../../drivers/fault';
import { GameError } from './game-error';

/** EX_CONFIG, on which the service does not restart. */
const BAD_CONFIG = 78;

// A log that nobody is reading any more is no reason to stop a game.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

export function log(line: string): void {
  console.log(line);
}

/** Aborted by Ctrl-C, SIGTERM, or the terminal closing. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.on(signal, () => controller.abort());
  return controller.signal;
}

/** What the user can mend is told in words. Only a bug gets a stack trace. */
export function exitWith(error: unknown): never {
  console.error(error instanceof Fault || error instanceof GameError ? error.message : error);
  process.exit(error instanceof ConfigFault ? BAD_CONFIG : 1);
}

import { format } from 'node:util';

const MOST_LINES = 20;

/** A game's `console`. It prints after the call: a timeout in mid-write would jam the real one. */
export class Output {
  private readonly lines: string[] = [];
  private count = 0;

  private readonly log = (...values: unknown[]): void => {
    if (this.count++ < MOST_LINES) this.lines.push(format(...values));
  };

  readonly console = {
    log: this.log,
    info: this.log,
    debug: this.log,
    warn: this.log,
    error: this.log,
  };

  flush(): void {
    if (this.count === 0) return;
    if (this.count > MOST_LINES) this.lines.push(`…and ${this.count - MOST_LINES} more lines.`);
    console.log(this.lines.splice(0).join('\n'));
    this.count = 0;
  }
}

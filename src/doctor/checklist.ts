import { ConfigFault, Fault, messageOf } from '../../drivers/fault';
import { describeClash } from './boot-files/clashes';
import type { Place } from './boot-files/lines';
import type { BootReport } from './boot-files/report';

export interface Check {
  name: string;
  status: 'ok' | 'warning' | 'failed' | 'skipped';
  detail: string;
  mend?: string;
  /** The line of a boot file that the check is about. */
  place?: Place;
}

const MARKS = { ok: '  ok  ', warning: ' WARN ', failed: 'FAILED', skipped: '  --  ' };

/** Runs checks in order, and keeps what each found. */
export class Checklist {
  readonly checks: Check[] = [];
  private boot?: BootReport;

  constructor(private readonly onCheck: (check: Check) => void) {}

  get hasFailed(): boolean {
    return this.checks.some(({ status }) => status === 'failed');
  }

  /** `test` describes what it found, or throws a Fault. The result is true if the check passed. */
  async check(name: string, test: () => string | Promise<string>): Promise<boolean> {
    try {
      this.add({ name, status: 'ok', detail: await test() });
      return true;
    } catch (error) {
      this.add({ name, status: 'failed', ...explain(this.boot?.explain(error) ?? error) });
      return false;
    }
  }

  /** Adds a check for each clash. The report also improves the advice of the checks after it. */
  checkBootFiles(boot: BootReport): void {
    const name = 'Boot files';
    this.boot = boot;
    if (!boot.hasConfigTxt) this.skip(name, 'there is no config.txt in /boot/firmware');
    else if (boot.clashes.length === 0)
      this.add({ name, status: 'ok', detail: 'no known line clashes with this wiring' });
    for (const clash of boot.clashes) {
      const status = clash.isCertain ? 'failed' : 'warning';
      const detail = describeClash(clash).en;
      this.add({ name, status, detail, mend: clash.fix.en, place: clash.place });
    }
  }

  skip(name: string, reason: string): void {
    this.add({ name, status: 'skipped', detail: reason });
  }

  private add(check: Check): void {
    this.checks.push(check);
    this.onCheck(check);
  }
}

function explain(error: unknown): Pick<Check, 'detail' | 'mend'> {
  if (error instanceof ConfigFault)
    return { detail: `${error.part}: ${error.problem}`, mend: error.mend };
  if (error instanceof Fault) return { detail: error.problem, mend: error.mend };
  return {
    detail: messageOf(error),
    mend: 'Report this, with the output of "pipocket doctor --json".',
  };
}

export function formatCheck({ name, status, detail, mend }: Check): string {
  const line = `[${MARKS[status]}] ${name}: ${detail}`;
  return mend ? `${line}\n${mend}`.replaceAll('\n', '\n         ') : line;
}

import { ConfigFault, Fault, messageOf } from '../../drivers/fault';

export interface Check {
  name: string;
  status: 'ok' | 'failed' | 'skipped';
  detail: string;
  mend?: string;
}

const MARKS = { ok: '  ok  ', failed: 'FAILED', skipped: '  --  ' };

/** Runs checks in order, and keeps what each found. */
export class Checklist {
  readonly checks: Check[] = [];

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
      this.add({ name, status: 'failed', ...explain(error) });
      return false;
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
  return mend ? `${line}\n         ${mend}` : line;
}

/** Something the user can put right. It is shown as two sentences, never as a stack trace. */
export class Fault extends Error {
  constructor(
    readonly part: string,
    readonly problem: string,
    readonly mend: string,
  ) {
    super(`${part}: ${problem}\n${mend}`);
  }
}

/** A mistake in the settings, which no restart will mend. */
export class ConfigFault extends Fault {}

/** The message of whatever was thrown, which is not always an Error. */
export function messageOf(thrown: unknown): string {
  return String((thrown as Error | undefined)?.message ?? thrown);
}

/** A system error's name, such as ENOENT. */
export function codeOf(thrown: unknown): string | undefined {
  return (thrown as { code?: string } | undefined)?.code;
}

/** A problem that the user can fix. It is shown in words, never as a stack trace. `mend` is the fix. */
export class Fault extends Error {
  constructor(
    readonly part: string,
    readonly problem: string,
    readonly mend: string,
  ) {
    super(`${part}: ${problem}\n${mend}`);
  }
}

/** A mistake in the settings. A restart will not fix it. */
export class ConfigFault extends Fault {}

/** The bus works, but the chip on it does not answer. */
export class NoAnswerFault extends Fault {}

/** A bus or a pin that the console cannot get. The cause is often a line in config.txt. */
export class UnavailableFault extends Fault {
  constructor(
    /** A bus, or the BCM number of a pin. */
    readonly wanted: 'SPI' | 'I2C' | number,
    /** True if the bus is off. False if something else has taken the bus or the pin. */
    readonly isOff: boolean,
    ...words: ConstructorParameters<typeof Fault>
  ) {
    super(...words);
  }
}

/** The message of whatever was thrown, which is not always an Error. */
export function messageOf(thrown: unknown): string {
  return String((thrown as Error | undefined)?.message ?? thrown);
}

/** A system error's name, such as ENOENT. */
export function codeOf(thrown: unknown): string | undefined {
  return (thrown as { code?: string } | undefined)?.code;
}

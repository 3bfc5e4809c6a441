import { codeOf, Fault, UnavailableFault } from '../fault';
import { USUAL_BUS } from '../header';

export function forbidden(part: string, path: string, group: string): Fault {
  return new Fault(
    part,
    `this user may not use ${path}.`,
    `Run "sudo usermod -aG ${group} $USER" and log in again, or run scripts/install.sh.`,
  );
}

export function busIsOff(part: string, path: string, bus: 'SPI' | 'I2C'): Fault {
  const byHand = {
    SPI: 'Add "dtparam=spi=on" to /boot/firmware/config.txt',
    I2C: 'Add "dtparam=i2c_arm=on" to /boot/firmware/config.txt and "i2c-dev" to /etc/modules,',
  }[bus];
  return new UnavailableFault(
    bus,
    true,
    part,
    `${path} does not exist, so ${bus} is off.`,
    `${byHand} and reboot, or run scripts/install.sh.`,
  );
}

/** The fault, if the error is about the whole I2C bus and not about one chip on it. */
export function i2cBusFault(part: string, bus: number, error: unknown): Fault | undefined {
  const path = `/dev/i2c-${bus}`;
  if (codeOf(error) === 'EACCES') return forbidden(part, path, 'i2c');
  if (codeOf(error) !== 'ENOENT') return undefined;
  return bus === USUAL_BUS.I2C ? busIsOff(part, path, 'I2C') : noSuchBus(part, path, 'I2C');
}

/** Each bus other than the usual one has an overlay of its own. */
export function noSuchBus(part: string, path: string, bus: 'SPI' | 'I2C'): Fault {
  const fix = `Add the dtoverlay line for that bus to /boot/firmware/config.txt and reboot, or correct ${bus.toLowerCase()}_bus in the config.`;
  return new Fault(part, `${path} does not exist.`, fix);
}

/** Runs one step of closing the hardware. Closing must continue even if this step fails. */
export function ignoreErrors(step: () => void): void {
  try {
    step();
  } catch {
    // Nothing can be done about the error, and the other parts must still be released.
  }
}

import { Fault, UnavailableFault } from '../fault';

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

/** Runs one step of closing the hardware. Closing must continue even if this step fails. */
export function ignoreErrors(step: () => void): void {
  try {
    step();
  } catch {
    // Nothing can be done about the error, and the other parts must still be released.
  }
}

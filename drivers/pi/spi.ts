import { accessSync, constants, existsSync, readFileSync, readlinkSync } from 'node:fs';
import { basename } from 'node:path';
import { codeOf, Fault, messageOf, UnavailableFault } from '../fault';
import { USUAL_BUS } from '../header';
import type { SpiBus } from '../ports';
import type { SpiOptions, SpiPlace } from '../wiring';
import { loadAddon } from './addons';
import { busIsOff, forbidden, ignoreErrors, noSuchBus } from './faults';
import { DeviceWait } from './device-wait';
import { piModel } from './machine';
import { realSpiHz } from './spi-clock';

const BUFSIZ_FILE = '/sys/module/spidev/parameters/bufsiz';
const SYSFS = '/sys/bus/spi/devices';
// On arm64, spidev rounds each transfer up to this before it checks the limit.
const ALIGNMENT = 128;

/** Returns the device's path, as soon as the device exists and may be used. */
export async function findSpi(place: SpiPlace, deviceWait: DeviceWait): Promise<string> {
  const path = `/dev/spidev${nameOf(place)}`;
  await deviceWait.retry(
    () => {
      const driver = !existsSync(path) && spiDriver(place);
      // Waiting would not help, because the driver keeps the device.
      if (driver) throw heldBy(driver, path);
      accessSync(path, constants.R_OK | constants.W_OK);
    },
    (error) => faultFor(path, error),
  );
  return path;
}

/** The kernel driver that holds this chip select, unless that is spidev, which pipocket uses. */
export function spiDriver(place: SpiPlace): string | undefined {
  const link = `${SYSFS}/spi${nameOf(place)}/driver`;
  const driver = existsSync(link) ? basename(readlinkSync(link)) : undefined;
  return driver === 'spidev' ? undefined : driver;
}

function nameOf({ bus = USUAL_BUS.SPI, chipSelect }: SpiPlace): string {
  return `${bus}.${chipSelect}`;
}

export function isSpiOn(): boolean {
  return [0, 1].some(
    (each) => existsSync(`/dev/spidev0.${each}`) || existsSync(`${SYSFS}/spi0.${each}`),
  );
}

export async function openSpi(
  { bus = USUAL_BUS.SPI, chipSelect, mode, speedHz }: SpiOptions,
  deviceWait = new DeviceWait(),
): Promise<SpiBus> {
  const spi = loadAddon('spi-device');
  const path = await findSpi({ bus, chipSelect }, deviceWait);
  try {
    const bufsiz = Number(readFileSync(BUFSIZ_FILE, 'utf8'));
    const device = spi.openSync(bus, chipSelect, { mode, maxSpeedHz: speedHz });
    const message = [{ sendBuffer: new Uint8Array(0) as Uint8Array, byteLength: 0, speedHz }];
    return {
      maxBytes: bufsiz - (bufsiz % ALIGNMENT),
      speedHz,
      realSpeedHz: realSpiHz(speedHz, piModel()),
      write(bytes, length) {
        message[0].sendBuffer = bytes;
        message[0].byteLength = length;
        try {
          device.transferSync(message);
        } catch (error) {
          throw faultFor(path, error);
        }
      },
      writeAsync: (sendBuffer, byteLength) =>
        new Promise((resolve, reject) => {
          device.transfer([{ sendBuffer, byteLength, speedHz }], (error) =>
            error ? reject(faultFor(path, error)) : resolve(),
          );
        }),
      close: () => ignoreErrors(() => device.closeSync()),
    };
  } catch (error) {
    throw faultFor(path, error);
  }
}

function taken(problem: string): Fault {
  const fix =
    'A dtoverlay line in /boot/firmware/config.txt is the usual cause. Remove that line, and reboot.';
  return new UnavailableFault('SPI', false, 'Screen', problem, fix);
}

function heldBy(driver: string, path: string): Fault {
  return taken(`${path} does not exist, because the kernel driver ${driver} holds the screen.`);
}

function faultFor(path: string, error: unknown): Fault {
  if (error instanceof Fault) return error;
  if (codeOf(error) === 'ENOENT') {
    if (!path.startsWith(`/dev/spidev${USUAL_BUS.SPI}.`)) return noSuchBus('Screen', path, 'SPI');
    return isSpiOn()
      ? taken(`SPI is on, but ${path} does not exist.`)
      : busIsOff('Screen', path, 'SPI');
  }
  if (codeOf(error) === 'EACCES') return forbidden('Screen', path, 'spi');
  return new Fault(
    'Screen',
    `${path} failed (${messageOf(error)}).`,
    'Run "dmesg" for the reason, and check that no overlay in config.txt uses that bus.',
  );
}

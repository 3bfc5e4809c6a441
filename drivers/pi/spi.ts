import { accessSync, constants, readFileSync } from 'node:fs';
import { codeOf, Fault, messageOf } from '../fault';
import type { SpiBus } from '../ports';
import type { SpiOptions } from '../wiring';
import { loadAddon } from './addons';
import { busIsOff, forbidden, ignoreErrors } from './faults';
import { DeviceWait } from './device-wait';

const BUFSIZ_FILE = '/sys/module/spidev/parameters/bufsiz';
const CONTROLLER_MAX_BYTES = 32_768;
// On arm64, spidev rounds each transfer up to this before it checks the limit.
const ALIGNMENT = 128;

/** Returns the device's path, as soon as the device exists and may be used. */
export async function findSpi(chipSelect: number, deviceWait: DeviceWait): Promise<string> {
  const path = `/dev/spidev0.${chipSelect}`;
  await deviceWait.retry(
    () => accessSync(path, constants.R_OK | constants.W_OK),
    (error) => faultFor(path, error),
  );
  return path;
}

export async function openSpi(
  { chipSelect, mode, speedHz }: SpiOptions,
  deviceWait = new DeviceWait(),
): Promise<SpiBus> {
  const spi = loadAddon('spi-device');
  const path = await findSpi(chipSelect, deviceWait);
  try {
    const bufsiz = Number(readFileSync(BUFSIZ_FILE, 'utf8'));
    const device = spi.openSync(0, chipSelect, { mode, maxSpeedHz: speedHz });
    const message = [{ sendBuffer: new Uint8Array(0) as Uint8Array, byteLength: 0, speedHz }];
    return {
      maxBytes: Math.min(bufsiz - (bufsiz % ALIGNMENT), CONTROLLER_MAX_BYTES),
      speedHz,
      write(bytes, length) {
        message[0].sendBuffer = bytes;
        message[0].byteLength = length;
        try {
          device.transferSync(message);
        } catch (error) {
          throw faultFor(path, error);
        }
      },
      close: () => ignoreErrors(() => device.closeSync()),
    };
  } catch (error) {
    throw faultFor(path, error);
  }
}

function faultFor(path: string, error: unknown): Fault {
  if (codeOf(error) === 'ENOENT') return busIsOff('Screen', path, 'SPI');
  if (codeOf(error) === 'EACCES') return forbidden('Screen', path, 'spi');
  return new Fault(
    'Screen',
    `${path} failed (${messageOf(error)}).`,
    'Run "dmesg" for the reason, and check that no overlay in config.txt uses SPI0.',
  );
}

import { pi } from './machine';
import { DeviceWait } from '../../../drivers/pi/device-wait';
import { openSpi } from '../../../drivers/pi/spi';

const BUFSIZ = '/sys/module/spidev/parameters/bufsiz';
const open = (options) =>
  openSpi(
    { chipSelect: 0, mode: 3, speedHz: 40e6 },
    new DeviceWait({ clock: pi.clock, ...options }),
  );

beforeEach(() => pi.fit({ '/dev/spidev0.0': '', [BUFSIZ]: 4096 }));

test('sets the mode, and the speed of every transfer', async () => {
  (await open()).write(Uint8Array.of(1, 2, 3), 2);
  expect(pi.spi).toMatchObject({ bus: 0, device: 0, options: { mode: 3, maxSpeedHz: 40e6 } });
  expect(pi.spi.sent).toEqual([{ bytes: [1, 2], speedHz: 40e6 }]);
});

test.each([
  [4096, 4096],
  [5000, 4992],
  [65_536, 65_536],
])('a bufsiz of %i allows %i bytes', async (bufsiz, most) => {
  pi.fit({ [BUFSIZ]: bufsiz });
  expect((await open()).maxBytes).toBe(most);
});

test.each([
  ['Raspberry Pi Zero 2 W Rev 1.0', 40, 40],
  ['Raspberry Pi Zero 2 W Rev 1.0', 62.5, 50],
  ['Raspberry Pi 4 Model B Rev 1.4', 40, 35.7],
  ['Raspberry Pi 400 Rev 1.0', 62.5, 62.5],
  ['Raspberry Pi 5 Model B Rev 1.0', 40, 33.3],
  ['Raspberry Pi Compute Module 5 Rev 1.0', 62.5, 50],
])('a %s that is asked for %d MHz gives %d', async (model, asked, real) => {
  pi.fit({ '/sys/firmware/devicetree/base/model': `${model}\0` });
  const spi = await openSpi({ chipSelect: 0, mode: 3, speedHz: asked * 1e6 });
  expect(spi.realSpeedHz / 1e6).toBeCloseTo(real, 1);
});

test('waits for a device node that comes late', async () => {
  pi.files.delete('/dev/spidev0.0');
  const opening = open();
  await pi.clock.advance(9000);
  pi.fit({ '/dev/spidev0.0': '' });
  expect((await pi.clock.finish(opening)).maxBytes).toBe(4096);
});

test('says how to turn SPI on, or to be allowed to use it', async () => {
  pi.denied.add('/dev/spidev0.0');
  await expect(pi.clock.finish(open())).rejects.toThrow('usermod -aG spi');
  pi.files.delete('/dev/spidev0.0');
  await expect(pi.clock.finish(open())).rejects.toThrow(/SPI is off.\n.*dtparam=spi=on/);
});

test('names a kernel driver that holds the device, without waiting', async () => {
  pi.files.delete('/dev/spidev0.0');
  pi.fit({ '/sys/bus/spi/devices/spi0.0/driver': '../../drivers/fb_st7789v' });
  await expect(pi.clock.finish(open())).rejects.toThrow('kernel driver fb_st7789v holds');
  expect(pi.clock.now()).toBe(0);
});

test('does not say that SPI is off when only the other chip select exists', async () => {
  pi.files.delete('/dev/spidev0.0');
  pi.fit({ '/dev/spidev0.1': '' });
  await expect(pi.clock.finish(open())).rejects.toThrow('SPI is on, but /dev/spidev0.0 does not');
});

test('a stop signal ends the wait', async () => {
  pi.files.delete('/dev/spidev0.0');
  await expect(pi.clock.finish(open({ signal: AbortSignal.abort('stop') }))).rejects.toBe('stop');
  expect(pi.clock.now()).toBeLessThan(100);
});

test('a failed transfer names the device', async () => {
  const spi = await open();
  pi.failures.spi = 'EIO';
  expect(() => spi.write(Uint8Array.of(0), 1)).toThrow('Screen: /dev/spidev0.0 failed (EIO)');
});

test('a write in the background sends the bytes, or rejects with the same fault', async () => {
  const spi = await open();
  await spi.writeAsync(Uint8Array.of(1, 2, 3), 2);
  expect(pi.spi.sent).toEqual([{ bytes: [1, 2], speedHz: 40e6 }]);
  pi.failures.spi = 'EIO';
  await expect(spi.writeAsync(Uint8Array.of(0), 1)).rejects.toThrow('spidev0.0 failed (EIO)');
});

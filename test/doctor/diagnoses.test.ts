import { Fault } from '../../drivers/fault';
import { VirtualClock } from '../../drivers/virtual/clock';
import { VirtualHardware } from '../../drivers/virtual/hardware';
import { boardConfig } from '../support/virtual-console';
import { readBootSettings } from '../../src/doctor/boot-files/settings';
import { diagnoseBus } from '../../src/doctor/bus-speed';
import { diagnoseAdc, diagnoseButton, diagnoseNode } from '../../src/doctor/diagnoses';
import { pictureGuide } from '../../src/doctor/guide';

const adcAt = (present) => (address) => ({
  read: () =>
    address === present
      ? Promise.resolve(1)
      : Promise.reject(new Fault('Stick', 'silence.', 'Check.')),
  close() {},
});

function boot(configTxt = '', model = 'Raspberry Pi 4 Model B') {
  return readBootSettings((file) => (file.endsWith('config.txt') ? configTxt : model));
}

test('Node must be 18.20 or later', () => {
  expect(diagnoseNode('18.20.0')).toBe('18.20.0');
  expect(diagnoseNode('20.1.0')).toBe('20.1.0');
  expect(() => diagnoseNode('18.19.1')).toThrow('older than 18.20');
});

test('looks for the ADC at all four addresses', async () => {
  expect(await diagnoseAdc(0x48, adcAt(0x48))).toBe('answers at 0x48');
  await expect(diagnoseAdc(0x48, adcAt(0x4b))).rejects.toThrow(
    /wired to SCL.\nWire ADDR to GND, or set address = 0x4B/,
  );
  await expect(diagnoseAdc(0x48, adcAt(0))).rejects.toThrow('silence');
});

test('a button that reads as held is a short, or a missing pull-up', () => {
  expect(diagnoseButton(5, { read: () => true }, boot())).toBe('GPIO 5 (pin 29) is released');
  expect(() => diagnoseButton(5, { read: () => false }, boot())).toThrow('shorted to ground');
  expect(() => diagnoseButton(21, { read: () => false }, boot())).toThrow('gpio=21=ip,pu');
  expect(() => diagnoseButton(21, { read: () => false }, boot('gpio=20-21=ip,pu'))).toThrow(
    /held.\nIf you have not rebooted.*shorted/,
  );
});

test('measures the bus, and notices a slow one', () => {
  const bus = (speedHz) =>
    new VirtualHardware(boardConfig(), new VirtualClock(), {
      cost: { speedHz, callUs: 12, pinUs: 4 },
    });
  expect(diagnoseBus(bus(33.3e6), boot())).toBe(
    '33.3 MHz of the 40 asked for, 12 µs a call, 4 µs a pin write',
  );
  expect(() => diagnoseBus(bus(25e6), boot())).toThrow('Add "core_freq_fixed=1"');
  expect(() => diagnoseBus(bus(25e6), boot('core_freq_fixed=0'))).toThrow('Change line 1');
  for (const cannotHelp of [boot('', 'Raspberry Pi 5 Model B'), boot('core_freq_fixed=1')])
    expect(() => diagnoseBus(bus(25e6), cannotHelp)).toThrow(
      /\n(?!.*core_freq).*Close other programs/,
    );
});

test("the guide to the test picture uses the board's own pins and settings", () => {
  expect(pictureGuide(boardConfig('gamepi20'))).toMatch(
    /BLK to GPIO 24 \(pin 18\).*spi_mode = 0.*now 270.*bgr = true/s,
  );
});

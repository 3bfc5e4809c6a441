import { Fault } from '../../drivers/fault';
import { VirtualClock } from '../../drivers/virtual/clock';
import { VirtualHardware } from '../../drivers/virtual/hardware';
import { boardConfig } from '../support/virtual-console';
import { diagnoseBus } from '../../src/doctor/bus-speed';
import {
  diagnoseAdc,
  diagnoseAxis,
  diagnoseButton,
  diagnoseNode,
} from '../../src/doctor/diagnoses';
import { pictureGuide } from '../../src/doctor/guide';

const adcAt = (present) => (address) => ({
  read: () =>
    address === present
      ? Promise.resolve(1)
      : Promise.reject(new Fault('Stick', 'silence.', 'Check.')),
  close() {},
});

function axis(...volts) {
  let count = 0;
  return diagnoseAxis('Y', 1, { read: async () => volts[count++ % volts.length] });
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

test('a healthy axis gives its volts and noise', async () => {
  expect(await axis(1.7, 1.72)).toBe('A1 rests at 1.71 V, with 20 mV of noise');
});

test.each([
  [[0], /no power/],
  [[0.58], /floating.*VRy to the ADS1115's A1/],
  [[2.5], /on 5 V/],
  [[3.3], /no ground/],
  [[1.4, 1.9], /loose/],
])('an axis at %j V names the wire', async (volts, mend) => {
  await expect(axis(...volts)).rejects.toThrow(mend);
});

test('a button that reads as held is a short, or a missing pull-up', () => {
  expect(diagnoseButton(5, { read: () => true })).toBe('GPIO 5 (pin 29) is released');
  expect(() => diagnoseButton(5, { read: () => false })).toThrow('shorted to ground');
  expect(() => diagnoseButton(21, { read: () => false })).toThrow('gpio=21=ip,pu');
});

test('measures the bus, and notices a slow one', () => {
  const bus = (speedHz) =>
    new VirtualHardware(boardConfig(), new VirtualClock(), {
      cost: { speedHz, callUs: 12, pinUs: 4 },
    });
  expect(diagnoseBus(bus(33.3e6))).toBe(
    '33.3 MHz of the 40 asked for, 12 µs a call, 4 µs a pin write',
  );
  expect(() => diagnoseBus(bus(25e6))).toThrow('core_freq_fixed=1');
});

test("the guide to the test picture uses the board's own pins and settings", () => {
  expect(pictureGuide(boardConfig('gamepi20'))).toMatch(
    /BLK to GPIO 24 \(pin 18\).*spi_mode = 0.*now 270.*bgr = false/s,
  );
});

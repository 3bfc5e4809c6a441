import { openGauge } from '../../../drivers/pi/gauge';

const mock = {};
beforeEach(() => Object.assign(mock, { chips: {}, files: {}, errorCode: undefined }));

jest.mock(
  'i2c-bus',
  () => ({
    openSync: (bus) => {
      const bytesAt = async (address, register) =>
        mock.chips[`${bus} ${address}`]?.[register] ?? Promise.reject({ code: mock.errorCode });
      return {
        closeSync() {},
        promisifiedBus: () => ({
          readByte: async (...place) => (await bytesAt(...place))[0],
          readWord: async (...place) => Buffer.from(await bytesAt(...place)).readUInt16LE(),
        }),
      };
    },
  }),
  { virtual: true },
);
jest.mock('node:fs/promises', () => ({
  readdir: async () => Object.keys(mock.files),
  async readFile(path) {
    const [supply, name] = path.split('/').slice(-2);
    return `${mock.files[supply][name] ?? (await Promise.reject(new Error('ENOENT')))}\n`;
  },
}));

const read = (gauge, address, adc) =>
  openGauge({ gauge, address, bus: 3, channel: 2, divider: 3 }, () => adc).read();

test.each([
  ['ina219', 0x43, { 2: [0x1e, 0x7a] }, { volts: 3.9 }],
  ['max17048', 0x36, { 2: [0xc3, 0x00], 4: [0x4b, 0x80] }, { volts: 3.9, percent: 75.5 }],
  [
    'pisugar3',
    0x57,
    { 0x22: [0x0f], 0x23: [0x3c], 0x2a: [70], 0x02: [0xec] },
    { volts: 3.9, percent: 70, isCharging: true },
  ],
])('%s is read from its registers', async (gauge, address, registers, expected) => {
  mock.chips[`3 ${address}`] = registers;
  expect(await read(gauge, address)).toEqual({ ...expected, volts: expect.closeTo(3.9, 3) });
});

test('an ADS1115 input is multiplied by the divider', async () => {
  const adc = { read: async (channel) => [0, 0, 1.25, 0][channel] };
  expect(await read('ads1115', 0x48, adc)).toEqual({ volts: 3.75 });
});

test("the system's battery is not the mains, and not a gamepad's", async () => {
  await expect(read('system')).rejects.toThrow('lists no battery');
  mock.files = {
    ac: { type: 'Mains' },
    gamepad: { type: 'Battery', scope: 'Device', capacity: 1 },
    cell: { type: 'Battery', capacity: 64, voltage_now: 3850000, status: 'Discharging' },
  };
  expect(await read('system')).toEqual({ percent: 64, volts: 3.85, isCharging: false });
});

test.each([
  [undefined, 'no ina219 answers at 0x43'],
  ['EBUSY', 'gauge = "system"'],
  ['ENOENT', '/dev/i2c-3 does not exist'],
])('the error %s names the fix', async (errorCode, words) => {
  mock.errorCode = errorCode;
  await expect(read('ina219', 0x43)).rejects.toThrow(words);
});

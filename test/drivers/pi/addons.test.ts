import { loadAddon } from '../../../drivers/pi/addons';

jest.mock(
  'onoff',
  () => {
    throw Object.assign(new Error('Cannot find module'), { code: 'MODULE_NOT_FOUND' });
  },
  { virtual: true },
);
jest.mock(
  'spi-device',
  () => {
    throw new Error('Could not locate the bindings file. Tried:\n → a\n → b');
  },
  { virtual: true },
);

test('a package that npm left out', () => {
  expect(() => loadAddon('onoff')).toThrow(/onoff is not installed.*\n.*build-essential/);
});

test('an addon that was not built', () => {
  expect(() => loadAddon('spi-device')).toThrow(/not built.*bindings file.\)\n.*npm rebuild/);
});

import { boardConfig } from '../support/virtual-console';
import { VirtualPanel } from '../../drivers/virtual/panel';

function awakePanel(glass = {}) {
  let now = 0;
  const panel = new VirtualPanel({ ...boardConfig().screen, ...glass }, { now: () => now });
  const send = (code, ...data) => {
    panel.receive(false, Uint8Array.of(code));
    panel.receive(true, Uint8Array.from(data));
  };
  send(0x11);
  now = 5;
  send(0x3a, 0x55);
  send(0x21);
  send(0x29);
  return { panel, send };
}

test('shows wrong colours when the settings do not suit the glass', () => {
  const corner = (glass) => {
    const { panel, send } = awakePanel(glass);
    send(0x2c, 0xf8, 0x00);
    return panel.pixels[0];
  };
  expect(corner({})).toBe(0xf800);
  expect(corner({ bgr: true })).toBe(0x001f);
  expect(corner({ invert: false })).toBe(0x07ff);
});

test('notices when a rule of the datasheet is broken', () => {
  const { panel, send } = awakePanel();
  expect(panel.violations.size).toBe(0);
  send(0x2a, 0, 0, 0, 0);
  send(0x2b, 0, 0, 0, 0);
  send(0x2c, 1, 2, 3, 4);
  send(0x10);
  send(0x28);
  expect([...panel.violations]).toEqual([
    'a pixel fell outside its window or the memory',
    'sleep changed within 120 ms',
    'a command came too soon',
  ]);
});

test('reports all that was written, even when asked in the middle of a row', () => {
  const { panel, send } = awakePanel();
  const windows = [];
  panel.onWindow = (window) => windows.push(window);
  send(0x2a, 0, 10, 0, 13);
  for (const write of [
    () => send(0x2c, ...Array(12).fill(1)),
    () => panel.receive(true, new Uint8Array(6)),
  ]) {
    write();
    panel.endWindow();
  }
  expect(windows).toEqual([
    { x: 10, y: 0, width: 4, height: 2 },
    { x: 10, y: 1, width: 4, height: 2 },
  ]);
});

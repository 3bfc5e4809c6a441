import { networkInterfaces } from 'node:os';
import { VirtualClock } from '../../drivers/virtual/clock';
import { ownAddress } from '../../src/link/address';
import { RoomServer } from '../../src/link/room-server';

jest.mock('node:os', () => ({ ...jest.requireActual('node:os'), networkInterfaces: jest.fn() }));

const card = (address, internal = false) => [
  { family: 'IPv6', address: '::1', internal },
  { family: 'IPv4', address, internal },
];

test('with no network the host says so, and opens nothing', async () => {
  networkInterfaces.mockReturnValue({ lo: card('127.0.0.1', true) });
  const [clock, log] = [new VirtualClock(), jest.fn()];
  const host = new RoomServer({ bind: '0.0.0.0', screen: { width: 240, height: 320 }, clock, log });
  await clock.advance(3000);
  host.close();
  expect([host.status.en, host.invitation, log.mock.calls]).toEqual([
    expect.stringContaining('No network'),
    undefined,
    [],
  ]);
});

test('the address shown is the Wi-Fi one, before Ethernet and the rest', () => {
  const others = {
    lo: card('127.0.0.1', true),
    docker0: card('192.0.2.1'),
    eth0: card('192.0.2.2'),
  };
  networkInterfaces
    .mockReturnValueOnce({ ...others, wlan0: card('192.0.2.3') })
    .mockReturnValueOnce(others);
  expect([ownAddress('0.0.0.0'), ownAddress('0.0.0.0')]).toEqual(['192.0.2.3', '192.0.2.2']);
});

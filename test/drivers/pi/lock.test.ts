import net from 'node:net';
import { lockDevice } from '../../../drivers/pi/lock';
import { scratch } from '../../support/files';

const onLinux = process.platform === 'linux' ? test : test.skip;
afterEach(() => {
  delete process.env.NOTIFY_SOCKET;
  jest.restoreAllMocks();
});

onLinux.each([
  ['', `another pipocket (process ${process.pid}) is using it.\nStop it with Ctrl-C`],
  [
    '/run/notify',
    `service (process ${process.pid}) is using it.\nStop it with "sudo systemctl stop pipocket"`,
  ],
])('says who holds the screen and how to stop them (NOTIFY_SOCKET=%s)', async (socket, message) => {
  const device = scratch();
  process.env.NOTIFY_SOCKET = socket;
  let other;
  jest.isolateModules(() => (other = require('../../../drivers/pi/lock')));
  const first = await other.lockDevice(device);
  await expect(lockDevice(device)).rejects.toThrow(message);
  first.close();
  (await lockDevice(device)).close();
});

onLinux('says so when one program opens the screen twice', async () => {
  const device = scratch();
  const first = await lockDevice(device);
  await expect(lockDevice(device)).rejects.toThrow('this program has opened it already');
  first.close();
  (await lockDevice(device)).close();
});

onLinux('two screens open even if Node gives every lock the same name', async () => {
  const [one, other] = [scratch(), scratch()];
  const name = `\0pipocket-test-${process.pid}`;
  const { listen } = net.Server.prototype;
  const { connect } = net;
  jest.spyOn(net.Server.prototype, 'listen').mockImplementation(function () {
    return listen.call(this, name);
  });
  jest.spyOn(net, 'connect').mockImplementation(() => connect(name));
  let secondProgram;
  jest.isolateModules(() => (secondProgram = require('../../../drivers/pi/lock')));

  const locks = [await lockDevice(one), await lockDevice(other)];
  await expect(secondProgram.lockDevice(one)).rejects.toThrow('is using it');
  await expect(secondProgram.lockDevice(other)).rejects.toThrow('is using it');
  locks[1].close();
  (await secondProgram.lockDevice(other)).close();
  locks[0].close();
});

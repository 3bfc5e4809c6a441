// The driver, on a clock that the test moves, with small scripts in place of aplay.
import { chmodSync, existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Aplay } from '../../drivers/aplay';
import { samplesOf } from '../support/audio';
import { scratch } from '../support/files';
import { until } from '../support/processes';

const onLinux = process.platform === 'linux' ? describe : describe.skip;
const { PATH } = process.env;
let aplay;
afterEach(() => {
  aplay.close();
  process.env.PATH = PATH;
});

function open(script) {
  const folder = scratch();
  const [clock, faults] = [{ ms: 0, now: () => clock.ms }, []];
  symlinkSync('/usr/bin/mkfifo', join(folder, 'mkfifo'));
  if (script) {
    writeFileSync(join(folder, 'aplay'), `#!/bin/sh\nPATH=${PATH}; cd ${folder}; ${script}`);
    chmodSync(join(folder, 'aplay'), 0o755);
  }
  process.env.PATH = folder;
  aplay = new Aplay('default', clock, (fault) => faults.push(fault?.message));
  function write(ms, value = 0) {
    for (const end = clock.ms + ms; clock.ms < end; clock.ms += 8)
      aplay.write(new Float32Array(384).fill(value));
  }
  return { faults, write, file: (name) => join(folder, name) };
}

onLinux('aplay', () => {
  test('sound does not pile up while it is slow to start', async () => {
    const { write, file } = open('until [ -e go ]; do sleep 0.01; done; exec cat > out');
    write(2000, 0.25);
    write(8, 0.5);
    writeFileSync(file('go'), '');
    const waited = await until(
      () =>
        existsSync(file('out')) &&
        samplesOf(readFileSync(file('out'))).findIndex((each) => each > 0.4) + 1,
    );
    expect(waited / 48).toBeLessThanOrEqual(240);
  });

  test('a missing program is reported once, with its fix', async () => {
    const { write, faults } = open();
    write(8);
    await until(() => faults.length > 0);
    write(3000);
    expect(faults).toEqual([expect.stringContaining('apt install alsa-utils')]);
  });

  test('one that ends is started again, and its reason is given once', async () => {
    const { write, faults, file } = open(
      'echo "aplay: main:831: audio open error: Device or resource busy" >&2; echo >> runs; exit 1',
    );
    await until(
      () => (write(200), existsSync(file('runs')) && readFileSync(file('runs')).length >= 3),
    );
    expect(faults).toEqual([expect.stringMatching(/\(audio open error.*busy\).\nStop the other/)]);
  });

  test('one that takes no sound is stopped', async () => {
    const { write, faults, file } = open('echo $$ > new; mv new pid; exec sleep 60');
    write(8);
    await until(() => existsSync(file('pid')));
    write(5100);
    expect(faults).toEqual([expect.stringContaining('takes no sound')]);
    const stat = `/proc/${Number(readFileSync(file('pid')))}/stat`;
    await until(() => !existsSync(stat) || readFileSync(stat, 'utf8').includes(') Z'));
  });
});

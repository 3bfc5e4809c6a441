// One Pi's life, from a fresh card to uninstalling. Each test starts where the last one ended.
import { join } from 'node:path';
import { loadConfig } from '../../src/config/config';
import { CMDLINE_TXT, CONFIG_TXT } from '../install/samples';
import { rows, shows } from '../support/pictures';
import { Guest } from './guest';
import { Handheld } from './handheld';
import { type Image, makeImage, PROJECT } from './image';

jest.setTimeout(20 * 60_000);

const WIRING = loadConfig({ config: join(PROJECT, 'config/config.toml') });
const TOML = '/etc/pipocket/config.toml';
const SCRIPT = '/home/maker/pipocket/scripts/install.sh';
const INSTALL = `runuser -u maker -- sudo ${SCRIPT} --package /home/maker/package`;
const SNAPSHOT = `find /boot/firmware /etc /opt /usr/local /var/tmp /home/maker/pipocket ! -type d -printf '%p %s %T@\\n' | sort`;

let image: Image;
let cmdline = CMDLINE_TXT.trim();
let guest: Guest;
let handheld: Handheld;

const unit = (property: string): Promise<string> =>
  guest.run(`systemctl show pipocket --value --property ${property}`);
const journal = (): Promise<string> => guest.run('journalctl --sync; journalctl -b -u pipocket');

function untilReady(formerPid = '0'): Promise<void> {
  return guest.until('the service is ready', async () => {
    const state = await guest.run('systemctl show pipocket -p MainPID -p SubState');
    return (
      state.includes('SubState=running') && !state.split('\n').includes(`MainPID=${formerPid}`)
    );
  });
}

async function showsPaddle(): Promise<boolean> {
  const around = rows(await handheld.look(), { x: 99, y: 304, width: 42, height: 6 });
  return around.every((row) => row === `.${'#'.repeat(40)}.`);
}

async function expectSafeUnit(): Promise<void> {
  expect(await guest.run('systemd-analyze verify --recursive-errors=no pipocket.service')).toBe('');
  const report = await guest.run('systemd-analyze security pipocket');
  expect(Number(/Overall exposure level.*: (\d+\.\d)/.exec(report)?.[1])).toBeLessThanOrEqual(3);
}

/** A slow guest can miss a click, so this clicks until Pong has started. */
function clickIntoPong(): Promise<void> {
  return guest.until('Pong starts', async () => {
    await handheld.tap(WIRING.buttons.click!);
    return showsPaddle();
  });
}

/** Runs a script as the installed unit would run the console: same user, same sandbox. */
function sandboxed(script: string): string {
  return `cat > /run/probe.sh << 'END'\n${script}\nEND
    cat /etc/systemd/system/pipocket.service - > /run/systemd/system/probe.service << END
[Service]
Type=oneshot
Restart=no
WatchdogSec=0
ExecStart=
ExecStart=/bin/sh /run/probe.sh
StandardOutput=truncate:/run/probe.out
END
    systemctl daemon-reload
    systemctl start probe || true
    cat /run/probe.out`;
}

/** Runs the installer with other programs in /usr/local/bin. They go away when it ends. */
function withLocalBin(makePrograms: string, makeHomeFiles = ':'): string {
  return `unshare --mount bash -e << 'END'
    mount -t tmpfs none /usr/local/bin; cd /usr/local/bin; ${makePrograms}
    ${makeHomeFiles}; trap 'rm -f /home/node' EXIT
    ${SCRIPT} --dry-run\nEND`;
}

beforeAll(async () => {
  image = makeImage();
  guest = await Guest.boot(image, cmdline);
  await guest.run(`
    printf %s '${CONFIG_TXT}' > /boot/firmware/config.txt
    printf %s '${CMDLINE_TXT}' > /boot/firmware/cmdline.txt`);
});

afterAll(() => guest?.unplug());

describe('on a fresh Pi', () => {
  let untouched: string;
  beforeAll(async () => {
    untouched = await guest.run(SNAPSHOT);
  });

  test.each([
    [`runuser -u maker -- ${SCRIPT}`, 'this needs root'],
    [`unshare --mount sh -c 'umount /sys/firmware && ${SCRIPT}'`, 'not a Raspberry Pi'],
    [withLocalBin(`printf '#!/bin/sh\\necho armv6l' > uname; chmod +x uname`), 'ARMv6'],
    [
      withLocalBin('ln -s /home/node node', 'ln -s /usr/bin/node /home/node'),
      'cannot see that folder',
    ],
    [`${SCRIPT} --board '$(reboot)'`, 'no board called "$(reboot)"'],
    [`${SCRIPT} --bored gamepi13`, "unrecognized option '--bored'"],
    [`${SCRIPT} gamepi13`, 'write --board before it'],
  ])('%s is refused', async (command, reason) => {
    expect(await guest.attempt(command)).toEqual({
      status: 1,
      output: expect.stringContaining(reason),
    });
  });

  test('a dry run shows the changes, with Node or without', async () => {
    expect(await guest.run(`${INSTALL} --dry-run`)).toContain('+ dtparam=spi=on');
    const withoutNode = await guest.run(`
      mv /usr/bin/node /usr/bin/node.away
      ${SCRIPT} --dry-run
      mv /usr/bin/node.away /usr/bin/node`);
    expect(withoutNode).toMatch(/^Install from apt: nodejs\n.*dtparam=spi=on.*dry run/s);
  });

  test('none of that changed anything', async () => {
    expect(await guest.run(SNAPSHOT)).toBe(untouched);
  });

  test('a disk too small for the program stops the install, and no copy is left', async () => {
    const script = `mount -t tmpfs -o size=2M none /opt; ${INSTALL} || echo "status $?, left: [$(ls /opt)]"`;
    expect(await guest.run(`unshare --mount bash -e << 'END'\n${script}\nEND`)).toMatch(
      /No space left.*were undone.*status 1, left: \[\]$/s,
    );
  });

  test('a full boot partition stops the install, and its files stay whole', async () => {
    await guest.attempt('cat /dev/zero > /boot/firmware/filler');
    const result = await guest.attempt(INSTALL);
    await guest.run('rm /boot/firmware/filler');
    expect(result).toEqual({ status: 1, output: expect.stringMatching(/ENOSPC.*were undone/s) });
    expect(await guest.run('ls -A /boot/firmware')).toBe('cmdline.txt\nconfig.txt');
    expect(await guest.run('cat /boot/firmware/*')).toBe((CMDLINE_TXT + CONFIG_TXT).trim());
  });

  test('the installer installs, and asks for a reboot', async () => {
    expect(await guest.run(INSTALL)).toMatch(/sudo reboot$/);
    expect(await guest.run('find /opt/pipocket ! -user root; find /home/maker -user root')).toBe(
      '',
    );
  });

  test('run again from the same clone, it adds a piezo with no build and no network', async () => {
    await guest.run(`sed -i 's/^# piezo/piezo/' ${TOML}; runuser -u maker -- sudo ${SCRIPT}`);
    expect(await guest.run('cat /boot/firmware/config.txt')).toContain('dtoverlay=pwm,pin=12');
  });

  test('the installer names a line that clashes, and fails', async () => {
    await guest.run(`echo dtoverlay=w1-gpio > /boot/firmware/extra.txt
      echo include EXTRA.TXT >> /boot/firmware/config.txt`);
    const result = await guest.attempt(`runuser -u maker -- sudo ${SCRIPT}`);
    await guest.run(`rm /boot/firmware/extra.txt; sed -i '$d' /boot/firmware/config.txt`);
    expect(result).toEqual({
      status: 1,
      output: expect.stringContaining('EXTRA.TXT, line 1: "dtoverlay=w1-gpio" takes GPIO 4'),
    });
  });

  test('the sandboxed user may power off, and others may not', async () => {
    cmdline = await guest.run('cat /boot/firmware/cmdline.txt');
    const powerOff = 'systemctl poweroff --no-ask-password';
    expect((await guest.attempt(`runuser -u maker -- ${powerOff}`)).status).not.toBe(0);
    await guest.powerOff(sandboxed(powerOff));
  });
});

describe('at the next boot', () => {
  beforeAll(async () => {
    guest = await Guest.boot(image, cmdline);
    handheld = new Handheld(guest, WIRING);
  });

  test('the console is ready, as its own user, with a picture on the panel', async () => {
    await untilReady();
    expect(await guest.run(`stat -c %U /proc/${await unit('MainPID')}`)).toBe('pipocket');
    const panel = await handheld.look();
    expect(panel.isOn).toBe(true);
    expect(handheld.isLit).toBe(true);
    expect(new Set(panel.pixels).size).toBeGreaterThan(2);
    expect(await guest.run('cat /sys/module/spidev/parameters/bufsiz')).toBe('32768');
  });

  test('the click starts Pong', async () => {
    expect(await showsPaddle()).toBe(false);
    await clickIntoPong();
    expect([...handheld.panel.violations]).toEqual([]);
  });

  test('the piezo sounds', () =>
    guest.until('the PWM has a period', async () => {
      await handheld.tap(WIRING.buttons.click!);
      return Number(await guest.run('cat /sys/class/pwm/*/pwm0/period')) > 0;
    }));

  test('it feeds the watchdog, and has the stick’s bus open', async () => {
    const [pid, fedAt] = [await unit('MainPID'), await unit('WatchdogTimestampMonotonic')];
    await guest.until(
      'it is fed',
      async () => (await unit('WatchdogTimestampMonotonic')) !== fedAt,
    );
    expect(await unit('MainPID')).toBe(pid);
    expect(await guest.run(`ls -l /proc/${pid}/fd`)).toContain('/dev/i2c-1');
  });

  test('systemd accepts the unit, and rates its exposure 3.0 or less', expectSafeUnit);

  test('a second console is told who holds the panel', async () => {
    expect(await guest.attempt('runuser -u maker -- pipocket run')).toEqual({
      status: 1,
      output: expect.stringContaining(`service (process ${await unit('MainPID')})`),
    });
  });

  test('the sandbox lets it write its saves, and hides what any other user could reach', async () => {
    const reach = `for place in /var/lib/pipocket /srv/shared /home/shared; do
      if touch $place/file 2> /dev/null; then echo $place; fi; done`;
    await guest.run('mkdir -m 777 /srv/shared /home/shared');
    expect(await guest.run(sandboxed(reach))).toBe('/var/lib/pipocket');
  });

  test.each([
    ['SIGKILL', 'KILL', "Failed with result 'signal'"],
    ['a hang', 'STOP', "Failed with result 'watchdog'"],
  ])('it comes back after %s, on the pins it left exported', async (_cause, signal, verdict) => {
    const pid = await unit('MainPID');
    await guest.run(`kill -${signal} ${pid}`);
    await untilReady(pid);
    expect(await journal()).toContain(verdict);
    expect(await showsPaddle()).toBe(false);
    await clickIntoPong();
  });

  test('an upgrade that does not start leaves the old console running', async () => {
    const { status, output } = await guest.attempt(`
      echo 'if (process.env.NOTIFY_SOCKET) process.exit(1)' >> /home/maker/package/dist/src/cli/main.js
      ${INSTALL}`);
    expect({ status, output }).toEqual({
      status: 1,
      output: expect.stringContaining('were undone'),
    });
    expect(await unit('SubState')).toBe('running');
    expect(await guest.run('ls /opt')).toBe('pipocket');
  });

  test('it stops cleanly: panel dark, pins released', async () => {
    await guest.run('systemctl stop pipocket');
    expect(await unit('Result')).toBe('success');
    expect(await unit('ExecMainStatus')).toBe('0');
    expect((await handheld.look()).isOn).toBe(false);
    expect(handheld.isLit).toBe(false);
    expect(await guest.run('ls /sys/class/gpio')).not.toMatch(/gpio\d/);
  });

  test('the installing user can drive the hardware without sudo', async () => {
    await guest.run('systemd-run --unit by-hand --uid maker pipocket run');
    await guest.until('the panel is on', async () => (await handheld.look()).isOn);
    await guest.run('systemctl stop by-hand');
  });

  test('network play opens its ports from inside the sandbox, and serves its page', async () => {
    await guest.run(`
      sed -i 's/^# game.*/game = "duel"/' ${TOML}
      ip link add wlan0 up type dummy
      ip address add 192.0.2.1/24 dev wlan0`);
    // A missed press starts a game for one, so each try begins again at the title.
    await guest.until('it listens', async () => {
      await guest.run('systemctl restart pipocket');
      await handheld.tap(WIRING.buttons.a!);
      await handheld.tap(WIRING.buttons.click!);
      const wait = 'until ss -lnt | grep :7789 && ss -lnu | grep :5353; do sleep 1; done';
      return (await guest.attempt(`timeout 30 sh -c '${wait}'`)).status === 0;
    });
    const page = await guest.run(`
      exec 4<> /dev/tcp/127.0.0.1/7789
      printf 'GET / HTTP/1.0\\r\\nHost: 127.0.0.1:7789\\r\\n\\r\\n' >&4
      cat <&4`);
    expect(page).toMatch(/^HTTP\/1.1 200 OK.*<html/is);
  });

  test('a mistake in the config stays on the screen, and its fix starts the console', async () => {
    await guest.run(`echo 'pieso = 12' >> ${TOML}; systemctl restart pipocket`);
    expect(await handheld.look()).toShow('sound.pieso is not');
    expect(await journal()).toContain('sound.pieso is not a key');
    const [pid, fedAt] = [await unit('MainPID'), await unit('WatchdogTimestampMonotonic')];
    await guest.until(
      'it is fed',
      async () => (await unit('WatchdogTimestampMonotonic')) !== fedAt,
    );

    await guest.run(`sed -i '/pieso/d; /^game/d' ${TOML}`);
    await guest.until('the launcher opens', async () => shows(await handheld.look(), 'Pong'));
    await clickIntoPong();
    expect(await unit('MainPID')).toBe(pid);
  });

  test('while a mistake is on the screen, a restart works and a stop gives status 78', async () => {
    await guest.run(`echo 'pieso = 12' >> ${TOML}; systemctl restart pipocket`);
    await guest.run('systemctl restart pipocket');
    expect(await unit('SubState')).toBe('running');
    await guest.run('systemctl stop pipocket');
    expect(await unit('ExecMainStatus')).toBe('78');
    expect((await handheld.look()).isOn).toBe(false);
  });

  test("a mistake in the screen's pins is explained in the log, and not retried", async () => {
    await guest.attempt(
      `sed -i '/pieso/d; s/^# rotation.*/dc = 99/' ${TOML}; systemctl restart pipocket`,
    );
    // A unit that will be restarted is "activating" meanwhile.
    expect(await unit('ActiveState')).toBe('failed');
    expect(await unit('ExecMainStatus')).toBe('78');
    expect(await journal()).toContain('screen.dc cannot be 99');
  });

  test('the service may use a sound card only after the speaker is set and installed', async () => {
    await guest.run(`modprobe snd-aloop
      sed -i '/^dc/d; s/^# speaker.*/speaker = "plughw:CARD=Loopback"/' ${TOML}
      systemctl start pipocket`);
    await guest.until('the log names the speaker', async () =>
      (await journal()).includes('"plughw:CARD=Loopback" cannot play'),
    );

    await guest.run(`runuser -u maker -- sudo ${SCRIPT}`);
    await guest.until('the card plays', async () =>
      (await guest.run('cat /proc/asound/Loopback/pcm0p/sub0/status')).includes('RUNNING'),
    );
    await expectSafeUnit();
  });

  test('uninstalling a running console leaves only the config and the saves', async () => {
    await guest.run(`${SCRIPT} --uninstall`);
    expect((await handheld.look()).isOn).toBe(false);
    expect(await guest.run('cat /boot/firmware/*')).toBe((CMDLINE_TXT + CONFIG_TXT).trim());
    const left = await guest.run(`find /etc /opt /usr/local /var/lib -name '*pipocket*' | sort`);
    expect(left).toBe('/etc/pipocket\n/var/lib/pipocket');
    expect(await guest.run('id -nG maker; getent passwd pipocket || :')).toBe('maker');
  });
});

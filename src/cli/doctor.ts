import type { Calibration } from '../../drivers/joystick';
import { openAdc, checkI2c } from '../../drivers/pi/adc';
import { ADDONS, loadAddon } from '../../drivers/pi/addons';
import { findGpioChip } from '../../drivers/pi/gpio';
import { piModel } from '../../drivers/pi/machine';
import { PiHardware } from '../../drivers/pi/open';
import { DeviceWait } from '../../drivers/pi/device-wait';
import { findSpi, spiDriver } from '../../drivers/pi/spi';
import { St7789 } from '../../drivers/st7789';
import type { ButtonName, Ports } from '../../drivers/wiring';
import { Device } from '../console/device';
import { BootReport } from '../doctor/boot-files/report';
import { diagnoseBus } from '../doctor/bus-speed';
import { Checklist, formatCheck } from '../doctor/checklist';
import { diagnoseAdc, diagnoseButton, diagnoseNode } from '../doctor/diagnoses';
import { pictureGuide } from '../doctor/guide';
import { peekSaves } from '../doctor/saved';
import { diagnoseSpeaker } from '../doctor/speaker';
import { diagnoseStick } from '../doctor/stick';
import { version } from '../system/paths';
import { BOOT_FOLDER, type Config, type ConfigFlags, loadConfig } from '../config/config';
import { localeLanguage } from '../config/language';
import { SERVICE_FOLDER, stateFolder } from '../system/state-folder';
import { Gestures } from '../input/gestures';
import { TestPicture } from '../shell/screens/test-picture';
import { gameCalled, openLibrary } from '../console/launch';
import { log, stopSignal } from '../system/process';

/** udev needs a moment to give access to the pins. The Pi has finished booting, so this is enough. */
const UDEV_MS = 3000;

export async function doctor(flags: ConfigFlags & { json?: boolean }): Promise<void> {
  const stop = stopSignal();
  const list = new Checklist((check) => flags.json || log(formatCheck(check)));
  let config: Config | undefined;
  await list.check('Config', () => {
    config = loadConfig(flags, { state: stateFolder(), boot: BOOT_FOLDER });
    if (config.game !== undefined) {
      // The service uses the same config, and the service has its own list of games.
      const games = [...openLibrary().games(), ...openLibrary(SERVICE_FOLDER).games()];
      gameCalled(config.game, games, config.file!);
    }
    return `the ${config.board} board, ${config.file ? `with ${config.file}` : 'with no config file'}`;
  });
  const ports = await examine(list, config);

  if (flags.json) {
    log(
      JSON.stringify(
        { ok: !list.hasFailed, pipocket: version, model: piModel() ?? null, checks: list.checks },
        null,
        2,
      ),
    );
  } else if (ports) {
    log(`\n${pictureGuide(config!)}`);
    await showTestPicture(config!, ports, stop);
  }
  process.exit(list.hasFailed ? 1 : 0);
}

/** Runs each check, unless an earlier failure prevents it. Returns the ports if they opened. */
async function examine(list: Checklist, config?: Config): Promise<Ports | undefined> {
  await list.check('Node', () => diagnoseNode(process.versions.node));
  const hasAddons = await list.check('Addons', () => {
    for (const name of ADDONS) loadAddon(name);
    return `${ADDONS.join(', ')} load`;
  });
  const boot = config && new BootReport(config, spiDriver(config.screen));
  if (boot) list.checkBootFiles(boot);
  const hasSpi = await list.check('SPI', () =>
    findSpi(config?.screen ?? { chipSelect: 0 }, new DeviceWait({ ms: 0 })),
  );
  const hasI2c =
    Boolean(config?.stick) && (await list.check('I2C', () => checkI2c(config?.stick?.bus)));
  const hasGpio = await list.check('GPIO chip', () => {
    const { label, base } = findGpioChip();
    return `${label}, numbered from ${base}`;
  });
  const speaker = config?.speaker;
  if (speaker !== undefined) await list.check('Speaker', () => diagnoseSpeaker(speaker));
  if (!config || !boot || !hasAddons || !hasSpi || !hasGpio) {
    list.skip('Stick, buttons and screen', 'fix the problems above first');
    return undefined;
  }

  const ports = await openPorts(list, config);
  if (!ports) return undefined;
  const { stick } = config;
  if (!stick) list.skip('Stick', 'this board has none');
  else if (!hasI2c || !(await list.check('ADC', () => diagnoseAdc(stick.address, openAdc)))) {
    list.skip('Stick', 'its axes are read through the ADC');
  } else {
    for (const { name, test } of await diagnoseStick(stick, ports.analog!, savedCalibration()))
      await list.check(name, test);
  }
  for (const [name, bcm] of Object.entries(config.buttons)) {
    await list.check(`Button ${name}`, () => {
      const pin = ports.buttons[name as ButtonName];
      if (!pin) throw ports.buttonFaults![name as ButtonName];
      return diagnoseButton(bcm, pin, boot.settings);
    });
  }
  await list.check('Bus speed', () => diagnoseBus(ports, boot.settings));
  return ports;
}

/** The service's calibration counts most, because the service is the console that starts at boot. */
function savedCalibration(): Calibration {
  return { ...peekSaves(stateFolder()).calibration, ...peekSaves(SERVICE_FOLDER).calibration };
}

async function openPorts(list: Checklist, config: Config): Promise<Ports | undefined> {
  const hardware = new PiHardware(config, new DeviceWait({ ms: UDEV_MS }));
  process.on('exit', () => hardware.close());
  let ports: Ports | undefined;
  await list.check('Screen and pins', async () => {
    ports = { ...(await hardware.openScreen()), ...(await hardware.openControls()) };
    return 'free to use';
  });
  return ports;
}

async function showTestPicture(config: Config, ports: Ports, stop: AbortSignal): Promise<void> {
  const finished = new AbortController();
  const finish = (): void => finished.abort();
  if (stop.aborted) return;
  stop.addEventListener('abort', finish);
  const panel = new St7789(ports, config.screen);
  await panel.reset();
  const device = new Device({ wiring: config, ports, panel, log });
  const picture = new TestPicture(device.controls.stick, finish, panel.scrollAxis);
  device.controls.stick?.calibrate(savedCalibration());
  const gestures = new Gestures();
  device.display.canvas.language = config.language ?? localeLanguage();
  await device.run(
    {
      isAsleep: false,
      step(input) {
        gestures.update(input);
        picture.update(gestures);
      },
      draw: (canvas) => picture.draw(canvas),
    },
    finished.signal,
  );
}

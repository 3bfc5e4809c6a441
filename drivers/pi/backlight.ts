import { Fault, messageOf, UnavailableFault } from '../fault';
import { describeLine } from '../header';
import { invertedOutput } from '../inverted';
import type { Backlight, OutputPin } from '../ports';
import type { Level } from '../wiring';
import { DeviceWait } from './device-wait';
import { ignoreErrors } from './faults';
import { openOutput } from './gpio';
import { hardwareChannel, type PwmChannel, softwareChannel } from './pwm-channel';

/** This is too fast to flicker, and slow enough for PWM that the kernel makes with a timer. */
const PWM_HZ = 1000;
/** udev gives access to a new channel well within this time. */
const UDEV_MS = 2000;

/** Opens the backlight, dark. It can be dimmed if an overlay has given its pin a PWM channel. */
export async function openBacklight(
  bcm: number,
  on: Level = 'high',
  deviceWait = new DeviceWait(),
): Promise<Backlight> {
  const openPlain = async (): Promise<OutputPin> => {
    const pin = await openOutput(bcm, on === 'low', deviceWait.renewed());
    return on === 'low' ? invertedOutput(pin) : pin;
  };
  const openDimmed = async (channel: PwmChannel): Promise<Backlight> => {
    const light = new PwmBacklight(channel, on, openPlain);
    try {
      await deviceWait.renewed(UDEV_MS).retry(
        () => light.start(),
        (error) => pwmFault(bcm, error),
      );
      return light;
    } catch (error) {
      channel.release();
      throw error;
    }
  };

  // The piezo may be what the hardware channel is for. Dimming with it would then light nothing.
  const hardware = hardwareChannel(bcm);
  const joined = softwareChannel(bcm) ?? (hardware?.reaches(bcm) ? hardware : undefined);
  if (joined) return openDimmed(joined).catch((fault) => openPlain().catch(() => raise(fault)));
  // If the pin does not open as a GPIO, the PWM may be holding it.
  return openPlain().catch((fault) =>
    hardware && fault instanceof UnavailableFault ? openDimmed(hardware) : raise(fault),
  );
}

/** If its PWM stops working, it goes on as a plain pin, which is on or off. */
class PwmBacklight implements Backlight {
  private isOn = false;
  private brightness = 1;
  private isClosed = false;
  private isChangingToPlain = false;
  private plain?: OutputPin;

  constructor(
    private readonly channel: PwmChannel,
    private readonly on: Level,
    private readonly openPlain: () => Promise<OutputPin>,
  ) {}

  start(): void {
    const share = this.isOn ? this.brightness : 0;
    this.channel.claim();
    this.channel.run(PWM_HZ, this.on === 'high' ? share : 1 - share);
  }

  write(isOn: boolean): void {
    this.isOn = isOn;
    this.update();
  }

  dim(brightness: number): void {
    this.brightness = brightness;
    this.update();
  }

  close(): void {
    this.isClosed = true;
    this.plain?.close();
    this.channel.release({ keepsRunning: this.on === 'low' });
  }

  private update(): void {
    if (this.isClosed || this.isChangingToPlain) return;
    if (this.plain) return this.plain.write(this.isOn);
    try {
      this.start();
    } catch {
      void this.changeToPlain();
    }
  }

  /** If the PWM still holds the pin, this tries to export its channel again. */
  private async changeToPlain(): Promise<void> {
    this.isChangingToPlain = true;
    this.channel.release();
    this.plain = await this.openPlain().catch(() => undefined);
    if (!this.plain) {
      const restart = (): void => void (this.isClosed || this.start());
      await new DeviceWait({ ms: UDEV_MS }).retry(restart, raise).catch(() => {});
    }
    this.isChangingToPlain = false;
    ignoreErrors(() => (this.isClosed ? this.plain?.close() : this.plain?.write(this.isOn)));
  }
}

function raise(error: unknown): never {
  throw error;
}

function pwmFault(bcm: number, error: unknown): Fault {
  return new Fault(
    'Screen',
    `PWM holds the backlight's ${describeLine(bcm)}, but cannot be driven (${messageOf(error)}).`,
    'Run scripts/install.sh again, which lets the group gpio use PWM, and reboot.',
  );
}

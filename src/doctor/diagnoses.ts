// Each function says what it found, or throws a Fault that names the wire or the setting.
import { Fault, UnavailableFault } from '../../drivers/fault';
import { describeLine, needsPullUp } from '../../drivers/header';
import type { AnalogInput, InputPin } from '../../drivers/ports';
import type { BootSettings } from './boot-files/settings';

const ADC_ADDRESSES = new Map([
  [0x48, 'GND'],
  [0x49, 'VDD'],
  [0x4a, 'SDA'],
  [0x4b, 'SCL'],
]);
const OLDEST_NODE = [18, 20];

const hex = (address: number): string => `0x${address.toString(16).toUpperCase()}`;

export function diagnoseNode(version: string): string {
  const [major, minor] = version.split('.').map(Number);
  if (major > OLDEST_NODE[0] || (major === OLDEST_NODE[0] && minor >= OLDEST_NODE[1]))
    return version;
  throw new Fault(
    'Node',
    `${version} is older than ${OLDEST_NODE.join('.')}.`,
    'Run "sudo apt update && sudo apt install nodejs".',
  );
}

/** Looks at the configured address first, then at the others that an ADS1115 can have. */
export async function diagnoseAdc(
  address: number,
  open: (address: number) => AnalogInput,
): Promise<string> {
  const probe = async (at: number): Promise<unknown> => {
    const adc = open(at);
    const fault = await adc.read(0).then(
      () => undefined,
      (error: unknown) => error,
    );
    adc.close();
    return fault;
  };
  const fault = await probe(address);
  if (!fault) return `answers at ${hex(address)}`;
  for (const [other, pin] of ADC_ADDRESSES) {
    if (other === address || (await probe(other))) continue;
    throw new Fault(
      'Stick',
      `it answers at ${hex(other)}, not ${hex(address)}, so its ADDR pin is wired to ${pin}.`,
      `Wire ADDR to ${ADC_ADDRESSES.get(address)}, or set address = ${hex(other)} under [stick] in the config.`,
    );
  }
  throw fault;
}

export function diagnoseButton(bcm: number, pin: InputPin, boot: BootSettings): string {
  if (pin.read()) return `${describeLine(bcm)} is released`;
  const problem = `${describeLine(bcm)} reads as held.`;
  const legs = 'If the button has four legs, use two legs that are diagonally opposite.';
  const short = `Let go of the button. If you are not holding it, its pin is shorted to ground. ${legs}`;
  const pull = boot.pins.get(bcm)?.pull;
  let fix = short;
  if (needsPullUp(bcm) && pull?.value === 'pu')
    fix = `If you have not rebooted since you installed pipocket, reboot. ${short}`;
  else if (needsPullUp(bcm))
    fix = `This pin needs a pull-up. Run scripts/install.sh again, or add "gpio=${bcm}=ip,pu" to /boot/firmware/config.txt. Then reboot. ${legs}`;
  throw new UnavailableFault(bcm, false, 'Buttons', problem, fix);
}

// Each function says what it found, or throws a Fault that names the wire or the setting.
import { AT_REST, averageOf, NOMINAL_TRAVEL, offCentre, spreadOf } from '../../drivers/stick-volts';
import { Fault } from '../../drivers/fault';
import { describeLine, needsPullUp } from '../../drivers/header';
import type { AnalogInput, InputPin } from '../../drivers/ports';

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

export async function diagnoseAxis(
  name: 'X' | 'Y',
  channel: number,
  adc: AnalogInput,
): Promise<string> {
  const readings: number[] = [];
  while (readings.length < AT_REST.readings) readings.push(await adc.read(channel));
  const volts = averageOf(readings);
  const noise = spreadOf(readings);
  const found = `A${channel} rests at ${volts.toFixed(2)} V, with ${Math.round(noise * 1000)} mV of noise`;
  const wire = `the wire from the stick's VR${name.toLowerCase()} to the ADS1115's A${channel}`;
  const fail = (mend: string): never => {
    throw new Fault(
      'Stick',
      `${found}; it should be steady, near ${NOMINAL_TRAVEL.centre} V.`,
      `Let go of the stick if you are holding it. ${mend}`,
    );
  };
  if (noise > AT_REST.noiseVolts)
    fail(`Otherwise a contact is loose: check ${wire}, and the stick's GND.`);
  if (offCentre(volts) <= AT_REST.offCentreVolts) return found;
  if (volts < 0.2) fail('Otherwise the stick has no power: wire its +5V pin to 3.3 V (pin 17).');
  if (volts < NOMINAL_TRAVEL.centre) fail(`Otherwise the input is floating: check ${wire}.`);
  if (volts > 3.0) fail('Otherwise the stick has no ground: wire its GND to pin 9.');
  return fail(
    'Otherwise the stick is on 5 V, which can harm the ADS1115: move its +5V pin to 3.3 V (pin 17).',
  );
}

export function diagnoseButton(bcm: number, pin: InputPin): string {
  if (pin.read()) return `${describeLine(bcm)} is released`;
  const wiring = 'If the button has four legs, use two legs that are diagonally opposite.';
  throw new Fault(
    'Buttons',
    `${describeLine(bcm)} reads as held.`,
    needsPullUp(bcm)
      ? `This pin needs a pull-up. Run scripts/install.sh again, or add "gpio=${bcm}=ip,pu" to /boot/firmware/config.txt. Then reboot. ${wiring}`
      : `Let go of the button. If you are not holding it, its pin is shorted to ground. ${wiring}`,
  );
}

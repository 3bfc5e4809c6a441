import { Fault } from '../../drivers/fault';
import type { Calibration } from '../../drivers/joystick';
import type { AnalogInput } from '../../drivers/ports';
import {
  AT_REST,
  averageOf,
  HIGHEST_VOLTS,
  offCentre,
  spreadOf,
  SUPPLY_ADVICE,
  type SupplyProblem,
  supplyProblemAt,
  type Travel,
} from '../../drivers/stick-volts';
import type { StickOptions } from '../../drivers/wiring';

/** An ADS1115 input with nothing connected to it reads about 0.6 V. */
const UNCONNECTED_VOLTS = { min: 0.4, max: 0.8 };
const CALIBRATE = 'On the console, open Settings and choose "Calibrate stick".';

/** The two arguments of `Checklist.check`. `test` says what was found, or throws a Fault. */
export interface StickCheck {
  name: string;
  test(): Promise<string>;
}

interface AxisAtRest {
  /** The stick's pin: VRx or VRy. */
  pin: string;
  channel: number;
  readings: number[];
  saved?: Travel;
}

/**
 * Measures the stick, and returns the checks "Stick X" and "Stick Y". It never rejects: if the ADC
 * does not answer, both checks fail.
 */
export async function diagnoseStick(
  stick: StickOptions,
  adc: AnalogInput,
  calibration: Calibration = {},
): Promise<StickCheck[]> {
  const [x, y] = (['x', 'y'] as const).map((name): AxisAtRest => {
    const { channel } = stick[name];
    return { pin: `VR${name}`, channel, readings: [], saved: calibration[channel] };
  });
  const supply = measure(x, y, adc);
  await Promise.allSettled([supply]);
  return [
    { name: 'Stick X', test: async () => diagnoseAxis(x, stick.deadZone, await supply) },
    { name: 'Stick Y', test: async () => diagnoseAxis(y, stick.deadZone, await supply) },
  ];
}

/** Fills in the readings of both axes, and says what they show about the power wires. */
async function measure(
  x: AxisAtRest,
  y: AxisAtRest,
  adc: AnalogInput,
): Promise<SupplyProblem | undefined> {
  for (let count = 0; count < AT_REST.readings; count++)
    for (const { channel, readings } of [x, y]) readings.push(await adc.read(channel));
  return supplyProblemAt(averageOf(x.readings), averageOf(y.readings));
}

function diagnoseAxis(axis: AxisAtRest, deadZone: number, supply?: SupplyProblem): string {
  const { pin, channel, readings, saved } = axis;
  const [volts, noise] = [averageOf(readings), spreadOf(readings)];
  const found = `A${channel} rests at ${volts.toFixed(2)} V, with ${Math.round(noise * 1000)} mV of noise`;
  const wire = `the wire from the stick's ${pin} to the ADS1115's A${channel}`;
  const fault = (cause: string, fix: string): Fault =>
    new Fault(
      'Stick',
      `${found}.`,
      `Let go of the stick if you are holding it. If you are not, ${cause}. ${fix}`,
    );

  if (noise > AT_REST.noiseVolts)
    throw fault('a contact is loose', `Check ${wire}, and the stick's GND wire.`);
  if (supply) throw fault(SUPPLY_ADVICE[supply].cause, SUPPLY_ADVICE[supply].fix);
  if (saved && isInDeadZone(volts, saved, deadZone)) return `${found}, as it was calibrated`;
  if (volts >= UNCONNECTED_VOLTS.min && volts <= UNCONNECTED_VOLTS.max)
    throw fault('nothing is connected to this input', `Check ${wire}.`);
  if (offCentre(volts) > AT_REST.calibratedOffCentreVolts)
    throw fault('a wire is on the wrong pin, or the stick is broken', `Check ${wire}.`);
  if (saved) {
    const when = saved.max > HIGHEST_VOLTS ? ', from when the stick was on 5 V' : '';
    throw fault(`the saved centre of ${saved.centre.toFixed(2)} V is wrong${when}`, CALIBRATE);
  }
  if (offCentre(volts) > AT_REST.offCentreVolts)
    throw fault('the stick rests far from the middle', CALIBRATE);
  return found;
}

function isInDeadZone(volts: number, { min, centre, max }: Travel, deadZone: number): boolean {
  const reach = volts < centre ? centre - min : max - centre;
  return Math.abs(volts - centre) <= Math.max(reach * deadZone, AT_REST.driftVolts);
}

// The parts that measure a battery. The registers are those of each part's datasheet.
import type { AnalogInput, Gauge, I2cDevice } from './ports';

export function dividerGauge(adc: AnalogInput, channel: number, divider: number): Gauge {
  return { read: async () => ({ volts: (await adc.read(channel)) * divider }) };
}

export const I2C_GAUGES = {
  ina219: {
    address: 0x43,
    open: (chip: I2cDevice): Gauge => ({
      read: async () => ({ volts: ((await chip.readWord(0x02)) >> 3) * 0.004 }),
    }),
  },
  max17048: {
    address: 0x36,
    open: (chip: I2cDevice): Gauge => ({
      read: async () => ({
        volts: (await chip.readWord(0x02)) * 78.125e-6,
        percent: (await chip.readWord(0x04)) / 256,
      }),
    }),
  },
  pisugar3: {
    address: 0x57,
    open: (chip: I2cDevice): Gauge => ({
      read: async () => ({
        volts: ((await chip.readByte(0x22)) * 256 + (await chip.readByte(0x23))) / 1000,
        percent: await chip.readByte(0x2a),
        isCharging: (await chip.readByte(0x02)) >= 0x80,
      }),
    }),
  },
};

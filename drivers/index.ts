// `pipocket/drivers`: the screen, stick and buttons without the console. See docs/api.md.
export type { Axis, Travel } from './axis';
export { Button } from './button';
export { systemClock } from './clock';
export { Fault } from './fault';
export { type Calibration, Joystick } from './joystick';
export { openAdc } from './pi/adc';
export { openInput, openOutput } from './pi/gpio';
export { openPwm } from './pi/pwm';
export { openSpi } from './pi/spi';
export { Piezo } from './piezo';
export type * from './ports';
export { type Scroll, St7789, type Window } from './st7789';
export type { Glass, ScreenPorts, SpiOptions, StickOptions } from './wiring';

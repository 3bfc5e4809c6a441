// For each BCM number, this list gives the pin of the 40-pin header.
const HEADER_PINS = [
  27, 28, 3, 5, 7, 29, 31, 26, 24, 21, 19, 23, 32, 33, 8, 10, 36, 11, 12, 35, 38, 40, 15, 16, 18,
  22, 37, 13,
];

/** Gives both numbers that someone needs to connect a wire: "GPIO 25 (pin 22)". */
export function describeLine(bcm: number): string {
  return `GPIO ${bcm} (pin ${HEADER_PINS[bcm]})`;
}

/** GPIO 0 to 8 are pulled high at power-up. A button on another pin needs a pull-up in config.txt. */
export function needsPullUp(bcm: number): boolean {
  return bcm > 8;
}

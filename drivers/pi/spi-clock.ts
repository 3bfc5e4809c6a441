/** A Pi makes its SPI clock by dividing another clock by an even number. It never gives more than is asked. */
export function realSpiHz(askedHz: number, model = ''): number {
  const generation = /^Raspberry Pi (?:Compute Module )?([45])/.exec(model)?.[1];
  const sourceHz = generation === '5' ? 200e6 : generation === '4' ? 500e6 : 400e6;
  return sourceHz / (2 * Math.ceil(sourceHz / askedHz / 2));
}

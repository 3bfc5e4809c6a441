export { BadCartridge, readCartridge } from './cartridge';
export { exportPage } from './export-page';

// Import this first. Loading would grow V8's young generation to 8 MB, and a frame needs a
// thousandth of that.
import { setFlagsFromString } from 'node:v8';

setFlagsFromString('--semi-space-growth-factor=1');

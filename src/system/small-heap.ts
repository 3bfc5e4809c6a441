// Import this first. It tunes V8 for a small machine.
import { setFlagsFromString } from 'node:v8';

// Loading would grow V8's young generation to 8 MB, where a frame needs a thousandth of that.
setFlagsFromString('--semi-space-growth-factor=1');
// The compiler's threads never give back what their largest job took, so inline only small functions.
setFlagsFromString('--max-inlined-bytecode-size-cumulative=0');

/** How strong that pitch is in the samples: the height of its sine wave. */
export function strengthOf(samples, hz, rate = 48_000) {
  let [real, imaginary] = [0, 0];
  for (let at = 0; at < samples.length; at++) {
    const windowed = samples[at] * (1 - Math.cos((2 * Math.PI * at) / samples.length));
    real += windowed * Math.cos((2 * Math.PI * hz * at) / rate);
    imaginary += windowed * Math.sin((2 * Math.PI * hz * at) / rate);
  }
  return (2 * Math.hypot(real, imaginary)) / samples.length;
}

/** The pitch of a single voice, from the times at which it rises through zero. */
export function pitchOf(samples, rate = 48_000) {
  const rises = [];
  for (let at = 1; at < samples.length; at++)
    if (samples[at - 1] < 0 && samples[at] >= 0) rises.push(at);
  return rises.length < 2 ? 0 : ((rises.length - 1) * rate) / (rises.at(-1) - rises[0]);
}

export function peakOf(samples) {
  return samples.reduce((peak, each) => Math.max(peak, Math.abs(each)), 0);
}

export function samplesOf(pcm) {
  return Float32Array.from({ length: pcm.length >> 1 }, (_, at) => pcm.readInt16LE(2 * at) / 32768);
}

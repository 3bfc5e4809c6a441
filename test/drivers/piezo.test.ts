import { Piezo } from '../../drivers/piezo';
import { VirtualClock } from '../../drivers/virtual/clock';

test('plays tones and silences in order, and then stops', async () => {
  const clock = new VirtualClock();
  const heard = [];
  const piezo = new Piezo({ play: (hz) => heard.push([clock.now(), hz]) }, clock, jest.fn());
  for (const [hz, ms] of [
    [440, 50],
    [NaN, 20],
    [660, -1],
    [880, 1e9],
  ])
    piezo.tone(hz, ms);
  await clock.advance(10_000);
  expect(heard).toEqual([
    [0, 440],
    [50, 0],
    [70, 880],
    [2070, 0],
  ]);
});

test('leaves tones out when too many are waiting', async () => {
  const clock = new VirtualClock();
  const play = jest.fn();
  const piezo = new Piezo({ play }, clock, jest.fn());
  for (let count = 0; count < 100; count++) piezo.tone(440, 10);
  await clock.advance(10_000);
  expect(play).toHaveBeenCalledTimes(8 + 1);
});

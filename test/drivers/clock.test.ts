import { systemClock } from '../../drivers/clock';

afterEach(() => jest.useRealTimers());

test('a timer that fires early does not end a sleep', async () => {
  jest.useFakeTimers();
  const uptime = jest.spyOn(process, 'uptime').mockReturnValue(0);
  const woke = jest.fn();
  systemClock.sleep(5).then(woke);
  uptime.mockReturnValue(0.0042);
  await jest.advanceTimersByTimeAsync(5);
  expect(woke).not.toHaveBeenCalled();
  uptime.mockReturnValue(0.0052);
  await jest.advanceTimersByTimeAsync(1);
  expect(woke).toHaveBeenCalled();
});

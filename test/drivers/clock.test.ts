import { systemClock } from '../../drivers/clock';

afterEach(() => jest.useRealTimers());

test('a timer that fires early does not end a sleep', async () => {
  jest.useFakeTimers();
  const time = jest.spyOn(process, 'hrtime').mockReturnValue([0, 0]);
  const woke = jest.fn();
  systemClock.sleep(5).then(woke);
  time.mockReturnValue([0, 4.2e6]);
  await jest.advanceTimersByTimeAsync(5);
  expect(woke).not.toHaveBeenCalled();
  time.mockReturnValue([0, 5.2e6]);
  await jest.advanceTimersByTimeAsync(1);
  expect(woke).toHaveBeenCalled();
  time.mockRestore();
});

test("it follows Jest's fake timers", async () => {
  jest.useFakeTimers();
  const [start, woke] = [systemClock.now(), jest.fn()];
  systemClock.sleep(60_000).then(woke);
  await jest.advanceTimersByTimeAsync(59_999);
  expect(woke).not.toHaveBeenCalled();
  await jest.advanceTimersByTimeAsync(1);
  expect(woke).toHaveBeenCalled();
  expect(systemClock.now() - start).toBe(60_000);
});

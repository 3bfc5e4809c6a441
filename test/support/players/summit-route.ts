// Finds a way up a level of Summit, by trying runs and jumps on copies of the climb.
import { copyMap, type Input } from 'pipocket';
import { type Climb, newClimb, stepClimb } from '../../../src/games/summit/climb';

/** What the player does in one step. */
export interface Press {
  x: number;
  y: number;
  a: boolean;
}

export interface Stop {
  climb: Climb;
  route: Press[];
}

type Move = (step: number) => Press;

const SILENCE = { sound: (): void => {} };
const STEPS = { shortest: 6, longest: 300 };
/** Stops that are nearer than this many pixels count as the same place. */
const PLACE_WIDTH = 6;
/** The stick is held from the first of these steps until the second. */
const STEERING = [
  [0, 300],
  [0, 12],
  [0, 24],
  [10, 300],
  [10, 26],
  [20, 44],
];

const MOVES: Move[] = [
  ...[-1, 1].flatMap((x) => [
    (): Press => ({ x, y: 0, a: false }),
    (step: number): Press => ({ x: step < STEPS.shortest ? x : 0, y: 0, a: false }),
    ...STEERING.map(([from, to]) => (step: number): Press => ({
      x: step >= from && step < to ? x : 0,
      y: 0,
      a: step < 22,
    })),
    // These two step onto a spring, and come back at once, or near the top of the flight.
    (step: number): Press => ({ x: step < 8 ? x : -x, y: 0, a: false }),
    (step: number): Press => ({ x: step < 10 ? x : step < 24 ? 0 : -x, y: 0, a: false }),
    // This one turns round in the air, to reach a rock that is overhead.
    (step: number): Press => ({ x: step < 10 ? x : -x, y: 0, a: step < 22 }),
  ]),
  (step) => ({ x: 0, y: 0, a: step < 22 }),
  (step) => ({ x: 0, y: step < 4 ? 1 : 0, a: false }),
];

/** Plays a move until the hero stands again. Returns nothing if the hero is hurt. */
function attempt(from: Stop, move: Move): Stop | undefined {
  const { hero, map, enemies, openSpring } = from.climb;
  const climb = {
    ...from.climb,
    hero: { ...hero },
    map: copyMap(map),
    enemies: enemies.map((enemy) => ({ ...enemy })),
    openSpring: openSpring && { ...openSpring },
    bursts: [],
  };
  const presses: Press[] = [];
  for (let step = 0; step < STEPS.longest; step++) {
    const press = move(step);
    const a = { held: press.a, pressed: press.a && step === 0 };
    stepClimb(climb, { tilt: press, a, click: {} } as unknown as Input, SILENCE);
    presses.push(press);
    if (climb.hurtLeft > 0) return undefined;
    const isStanding = climb.hero.groundSteps > 0 && step >= STEPS.shortest && !press.a;
    if (isStanding || climb.isAtGoal) return { climb, route: [...from.route, ...presses] };
  }
  return undefined;
}

export function placeOf({ climb: { hero, isAtGoal } }: Stop): string {
  return isAtGoal ? 'goal' : `${Math.round(hero.x / PLACE_WIDTH) * PLACE_WIDTH},${hero.y}`;
}

/** Gives the start and the end of every safe move. It goes on from the highest new place first. */
export function* explore(climb: Climb): Generator<[Stop, Stop]> {
  // The hero waits first, so that the button that chose the level is released.
  const waiting = [attempt({ climb, route: [] }, () => ({ x: 0, y: 0, a: false }))!];
  const seen = new Set(['goal']);
  const costOf = (stop: Stop): number => stop.climb.hero.y + stop.climb.steps / 4;
  while (waiting.length > 0) {
    const from = waiting.sort((one, other) => costOf(other) - costOf(one)).pop()!;
    for (const move of MOVES) {
      const to = attempt(from, move);
      if (!to) continue;
      yield [from, to];
      if (!seen.has(placeOf(to))) waiting.push(to);
      seen.add(placeOf(to));
    }
  }
}

export function findRoute(level: number): Press[] {
  let highest = Infinity;
  for (const [, { climb, route }] of explore(newClimb(level))) {
    if (climb.isAtGoal) return route;
    highest = Math.min(highest, climb.hero.y);
  }
  throw new Error(`Level ${level + 1} has no way to its goal. The hero gets up to y = ${highest}.`);
}

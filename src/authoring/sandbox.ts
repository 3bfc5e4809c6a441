// Runs a user's game under a time limit, and traces its errors back to their source. This guards
// against mistakes, not against malice.
import { SourceMap } from 'node:module';
import { compileFunction, createContext, runInContext, Script } from 'node:vm';
import * as v from 'valibot';
import { codeOf, messageOf } from '../../drivers/fault';
import type { Game } from '../engine/game';
import { GAMES } from '../games';
import * as pipocket from '../index';
import { GameError } from '../system/game-error';
import { Output } from './output';
import { GAME } from './shape';

export interface Bundle {
  /** The name of the game's main file. */
  entry: string;
  code: string;
  map: string;
}

// Calls get less time than loading, to catch a loop that fills an array before it fills the memory.
const TIME_LIMITS = { loadMs: 1500, stepMs: 500 };

const FILENAME = 'pipocket-game';
const CALL = new Script('call()');
const METHODS = ['start', 'update', 'draw'] as const;

/** By the prototype of a game's promises: what to do when one is rejected and nobody is listening. */
const onRejection = new WeakMap<object, (reason: unknown) => void>();

function passRejectionOn(reason: unknown, promise: Promise<unknown>): void {
  const blame = onRejection.get(Object.getPrototypeOf(promise));
  if (!blame) throw reason;
  blame(reason);
}

function supply(name: string): unknown {
  if (name === 'pipocket') return pipocket;
  throw new Error(`A game cannot import "${name}". It has "pipocket" and its own files.`);
}

/** The game, whose three functions throw nothing but GameErrors and always come back. */
export function loadBundle(bundle: Bundle, limits = TIME_LIMITS): Game {
  // A realm of its own has no timers, and its promises run within the time limit.
  const output = new Output();
  const globals = { console: output.console, call: undefined };
  const realm = createContext(globals, { microtaskMode: 'afterEvaluate' });
  const rejections: unknown[] = [];
  process.off('unhandledRejection', passRejectionOn).on('unhandledRejection', passRejectionOn);
  onRejection.set(runInContext('Promise.prototype', realm), (reason) => rejections.push(reason));

  function guard<Result>(
    what: string,
    timeout: number,
    call: () => Result,
    culprit?: unknown,
  ): Result {
    realm.call = call;
    try {
      if (rejections.length > 0) throw rejections.pop();
      return CALL.runInContext(realm, { timeout });
    } catch (error) {
      const isStuck = codeOf(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
      const problem = isStuck
        ? `${what} did not finish in ${timeout} ms. Look for a loop that never ends.`
        : messageOf(error);
      throw new GameError(
        problem,
        thrownAt(bundle, error) ?? definedAt(bundle, culprit) ?? bundle.entry,
      );
    } finally {
      output.flush();
    }
  }

  const game = guard('Loading', limits.loadMs, () => {
    const module = { exports: {} as { default?: unknown } };
    // Reaching Math through the realm's global object would be many times slower.
    const run = compileFunction(bundle.code, ['module', 'exports', 'require', 'Math'], {
      parsingContext: realm,
      filename: FILENAME,
    });
    run(module, module.exports, supply, Math);
    return checked(module.exports.default);
  });

  const { id, title, controls, icon, seats } = game;
  return {
    ...{ id, title, controls, icon, seats },
    start: (context) => guard('start()', limits.stepMs, () => game.start(context), game.start),
    update: (state, inputs, context) =>
      guard('update()', limits.stepMs, () => game.update(state, inputs, context), game.update),
    draw: (state, canvas, seat) =>
      guard('draw()', limits.stepMs, () => game.draw(state, canvas, seat), game.draw),
  };
}

function checked(exported: unknown): Game {
  if (typeof exported !== 'object' || exported === null) {
    throw new Error('No game is exported. Write "export default defineGame({ … })".');
  }
  const { issues } = v.safeParse(GAME, exported);
  if (issues) throw new Error(`The game's ${issues[0].path![0].key} ${issues[0].message}.`);
  const game = exported as Game;
  if (GAMES.some(({ id }) => id === game.id)) {
    throw new Error(`The id "${game.id}" is a built-in game's. Choose another.`);
  }
  const waiter = METHODS.find((name) => game[name].constructor.name === 'AsyncFunction');
  if (waiter) throw new Error(`${waiter}() cannot be async. To wait, count steps in the state.`);
  return game;
}

function thrownAt(bundle: Bundle, error: unknown): string | undefined {
  const frames = String((error as Error | undefined)?.stack).matchAll(
    new RegExp(`at .*${FILENAME}:(\\d+):(\\d+)`, 'g'),
  );
  const [first] = frames;
  return first && sourceOf(bundle, Number(first[1]) - 1, Number(first[2]) - 1);
}

/** A timeout carries no stack, so the best there is to name is where the function begins. */
function definedAt(bundle: Bundle, culprit: unknown): string | undefined {
  const offset = culprit ? bundle.code.indexOf(String(culprit)) : -1;
  if (offset < 0) return undefined;
  const before = bundle.code.slice(0, offset).split('\n');
  return sourceOf(bundle, before.length - 1, before.at(-1)!.length);
}

function sourceOf({ map }: Bundle, line: number, column: number): string | undefined {
  const found = new SourceMap(JSON.parse(map)).findEntry(line, column);
  if (!('originalSource' in found)) return undefined;
  return `${decodeURIComponent(found.originalSource)}:${found.originalLine + 1}`;
}

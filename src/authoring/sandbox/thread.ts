// The thread in which a user's game runs. It has its own copy of the game API and of JavaScript's
// built-in objects, so nothing that the game changes can reach the console.
import { Buffer } from 'node:buffer';
import process from 'node:process';
import { setImmediate } from 'node:timers';
import { getHeapStatistics } from 'node:v8';
import { compileFunction } from 'node:vm';
import { workerData } from 'node:worker_threads';
import { messageOf } from '../../../drivers/fault';
import type { Game } from '../../engine/game';
import { Match } from '../../engine/match';
import { Canvas } from '../../graphics/canvas';
import type { Language } from '../../graphics/phrase';
import * as pipocket from '../../index';
import { GameLog } from './game-log';
import { prepareGlobals } from './globals';
import type { Answer, Bundle, Exported, Request, ThreadData } from './messages';
import { METHODS, SCRIPT_NAME } from './messages';

const MOST_TONES_A_CALL = 32;
const LONGEST_MESSAGE = 500;

const { port, answers, picture } = workerData as ThreadData;
// These are taken now, because a game could replace them.
const { add, notify } = Atomics;
const log = new GameLog((line) => port.postMessage(line));
const sharedPicture = Buffer.from(picture);

let game: Game;
let match: Match;
let canvases: Partial<Record<Language, Canvas>>;
let answer: Answer = { memory: 0 };

function supply(name: string): unknown {
  if (name === 'pipocket') return pipocket;
  throw new Error(`A game cannot import "${name}". It has "pipocket" and its own files.`);
}

function load({ code, map, folder }: Bundle): Exported | undefined {
  const module = { exports: {} as { default?: Game } };
  const source = folder ? code + debuggerComment(map, folder) : code;
  const run = compileFunction(source, ['module', 'exports', 'require'], { filename: SCRIPT_NAME });
  run(module, module.exports, supply);
  if (typeof module.exports.default !== 'object' || !module.exports.default) return undefined;

  game = module.exports.default;
  const { id, title, controls, icon, seats } = game;
  const methods: Exported['methods'] = {};
  for (const name of METHODS) {
    const method = game[name];
    if (typeof method !== 'function') continue;
    const isAsync = method.constructor.name === 'AsyncFunction';
    methods[name] = { isAsync, offset: code.indexOf(String(method)) };
  }
  return { json: JSON.stringify({ id, title, controls, icon, seats }), methods };
}

function debuggerComment(map: string, sourceRoot: string): string {
  const data = Buffer.from(JSON.stringify({ ...JSON.parse(map), sourceRoot })).toString('base64');
  return `\n//# sourceMappingURL=data:application/json;base64,${data}`;
}

function tone(hz: number, ms: number): void {
  if ((answer.tones ??= []).length < 2 * MOST_TONES_A_CALL) answer.tones.push(+hz, +ms);
}

function handle(request: Request): void {
  switch (request.type) {
    case 'load':
      answer.exported = load(request.bundle);
      return;
    case 'draw': {
      // The canvas is frozen, so a mistake such as `canvas.width = 160` is an error at its line.
      const canvas = (canvases[request.language] ??= new Canvas(
        match.setup.screen,
        request.language,
      ));
      Object.freeze(canvas);
      match.draw(canvas, request.seat);
      Buffer.from(canvas.pixels.buffer).copy(sharedPicture);
      return;
    }
    case 'start':
      canvases = {};
      match = new Match(game, request.setup, tone);
      break;
    case 'update':
      match.step(request.inputs);
  }
  answer.result = match.result;
  answer.score = match.score;
}

function fail(error: unknown): void {
  const stack = String((error as Error | undefined)?.stack);
  answer.error ??= { message: messageOf(error).slice(0, LONGEST_MESSAGE), stack };
}

function reply(): void {
  const { total_heap_size: heap, external_memory: external } = getHeapStatistics();
  log.endCall();
  answer.memory = heap + external;
  port.postMessage(answer);
  answer = { memory: 0 };
  add(answers, 0, 1);
  notify(answers, 0);
}

process.on('unhandledRejection', fail).on('uncaughtException', fail);
port.on('message', (request: Request) => {
  // The answer waits for the game's promises, so that an error in one of them is part of it.
  setImmediate(reply);
  try {
    handle(request);
  } catch (error) {
    fail(error);
  }
});
prepareGlobals(log.console);
reply();

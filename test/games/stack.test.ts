import fc from 'fast-check';
import { play } from 'pipocket/testing';
import { stack } from '../../src/games/stack';
import { SKILLS } from '../../src/games/stack/computer';
import { fits } from '../../src/games/stack/pair';
import { LOCK_STEPS, READY_STEPS } from '../../src/games/stack/rules';
import { MUSIC, SOUNDS } from '../../src/games/stack/sounds';
import { findMatches } from '../../src/games/stack/well';
import { differences } from '../support/pictures';
import { stackPlayer } from '../support/players/stack';
import { masher, seeds, SHAPES } from './support';

const KINDS = 'rgby#';
const blocks = (letters) =>
  [...letters].map((letter) => ({ kind: KINDS.indexOf(letter), above: 0 }));
const columns = ({ well }) => well.map((column) => column.map(({ kind }) => KINDS[kind]).join(''));

/** A match whose first pair has just come in. Each column is written from the floor up. */
function begin(well = [], pair = 'rg', options = {}) {
  const match = play(stack, options);
  if (!options.players) match.step(1).step(1, { click: true });
  match.step(READY_STEPS);
  const [player, rival] = match.state.players;
  well.forEach((letters, column) => (player.well[column] = blocks(letters)));
  player.pair.kinds = blocks(pair).map(({ kind }) => kind);
  return { match, player, rival };
}

function until(match, isDone, hands = {}) {
  for (let step = 0; step < 2000 && !isDone(); step++) match.step(1, hands);
  if (!isDone()) throw new Error(`This never happened: ${isDone}`);
}

function land({ match, player }) {
  const { dealt } = player;
  until(match, () => player.dealt > dealt || match.result, { y: 1 });
}

const TWO_LINKS = ['y', 'ggg', 'rrr'];

describe('steering', () => {
  test('a push moves one column, and a held push repeats up to the wall', () => {
    const { match, player } = begin();
    match.step(8, { x: 1 });
    expect(player.pair.column).toBe(3);
    match.step(30, { x: 1 });
    expect(player.pair.column).toBe(5);
  });

  test.each([
    ['click', ['', '', 'r', 'g', '', '']],
    ['b', ['', '', 'r', 'g', '', '']],
    ['a', ['', 'g', 'r', '', '', '']],
  ])('%s turns the pair once', (button, expected) => {
    const game = begin();
    game.match.step(5, { [button]: true });
    land(game);
    expect(columns(game.player)).toEqual(expected);
  });

  test('a wall pushes a turning pair back', () => {
    const { match, player } = begin();
    match.step(40, { x: 1 }).step(1, { click: true });
    expect(player.pair).toMatchObject({ column: 4, turn: 1 });
  });

  test('the floor pushes a turning pair up', () => {
    const { match, player } = begin();
    Object.assign(player.pair, { row: 0, turn: 1 });
    match.step(1, { click: true });
    expect(player.pair).toMatchObject({ row: 1, turn: 2 });
  });

  test('between two walls, a turn swaps the blocks', () => {
    const game = begin(['', '######', '', '######']);
    game.player.pair.row = 2;
    game.match.step(1, { click: true });
    land(game);
    expect(columns(game.player)[2]).toBe('gr');
  });

  test('a pair that has landed can still slide, but turning does not keep it for ever', () => {
    const { match, player } = begin();
    player.pair.row = 0;
    match.step(LOCK_STEPS - 5).step(1, { x: -1 });
    expect(player.pair.column).toBe(1);
    match.step(200, () => ({ click: match.steps % 2 === 0 }));
    expect(player.dealt).toBe(2);
  });

  test('a stick that is still down does not rush the next pair', () => {
    const game = begin();
    land(game);
    game.match.step(10, { y: 1 });
    expect(game.player.pair.row).toBeGreaterThan(10.5);
  });

  test('pairs fall faster when pushed down, and at later levels', () => {
    const fall = (dealt, hands) => {
      const { match, player } = begin();
      match.step(20);
      const { row } = player.pair;
      player.dealt = dealt;
      match.step(10, hands);
      return row - player.pair.row;
    };
    expect(fall(1, { y: 1 })).toBeGreaterThan(10 * fall(1, {}));
    expect(fall(90, {})).toBeGreaterThan(2 * fall(1, {}));
  });
});

describe('matching', () => {
  test.each([
    ['three stay', ['', '', 'rr'], ['', '', 'rrrg'], 0],
    ['a corner does not join', ['rr', 'r', 'b'], ['rr', 'r', 'brg'], 0],
    ['four vanish, and the block above falls', ['r', 'rr', ''], ['', '', 'g'], 40],
    ['a grey block vanishes beside a match', ['##', '#', 'rrr'], ['##', '', 'g'], 40],
    ['the second link counts four times', TWO_LINKS, ['y', '', ''], 40 + 160],
    ['an empty well earns a bonus', ['', 'ggg', 'rrr'], ['', '', ''], 700],
  ])('%s', (_, before, after, score) => {
    const game = begin(before);
    land(game);
    expect(columns(game.player).slice(0, 3)).toEqual(after);
    expect(stack.score(game.match.state)).toBe(score);
  });

  test.each(SHAPES)('a chain is called out on %s, in both languages', (_, screen) => {
    for (const [language, word] of Object.entries({ en: 'Chain', fr: 'Chaîne' })) {
      const { match, player } = begin(TWO_LINKS, 'rg', { screen, language });
      until(match, () => player.chain === 2, { y: 1 });
      expect(match.picture()).toShow(word);
    }
  });

  test('a full entry column ends the match, with hurried music before it', () => {
    const game = begin(Array(6).fill('#'.repeat(10)));
    expect(game.match.step(1).music).toBe(MUSIC.hurried);
    land(game);
    expect(game.match.result).toEqual({ score: 0 });
  });
});

describe('two players', () => {
  test('a chain warns the rival, who has one whole pair before the grey blocks fall', () => {
    const game = begin(TWO_LINKS, 'rg', { players: 2 });
    const { match, rival } = game;
    const greys = () => columns(rival).join('').replace(/[^#]/g, '');
    land(game);
    expect(match.picture(1)).toShow('×3');
    expect(match.soundsFor(1)).toContain(SOUNDS.warning);
    expect(match.soundsFor(0)).not.toContain(SOUNDS.warning);
    until(match, () => rival.dealt === 2);
    expect(greys()).toBe('');
    until(match, () => rival.dealt === 3);
    expect(greys()).toBe('###');
  });

  test('a chain first cancels the grey blocks that wait for its player', () => {
    const game = begin(TWO_LINKS, 'rg', { players: 2 });
    Object.assign(game.player, { greysWaiting: 2, greysDue: 2 });
    land(game);
    expect(columns(game.player).join('')).toBe('y');
    expect(game.rival.greysWaiting).toBe(1);
  });

  test.each(SHAPES)('on %s, each seat sees its own well as the main one', (_, screen) => {
    const { match } = begin(TWO_LINKS, 'rg', { players: 2, screen });
    const mirror = begin([], 'rg', { players: 2, screen }).match;
    mirror.state.players = [...match.state.players].reverse();
    expect(differences(match.picture(1), mirror.picture(0))).toBe(0);
    expect(differences(match.picture(1), match.picture(0))).toBeGreaterThan(0);
  });

  test('the player whose well fills first loses, and the same moves give a draw', () => {
    expect(play(stack, { players: 2 }).step(9000, {}, { y: 1 }).result.winner).toBe(0);
    const { result } = play(stack, { players: 2 }).step(9000, { y: 1 }, { y: 1 });
    expect(result).toMatchObject({ message: { en: 'A draw!' } });
  });

  test('whatever is pressed, pairs stay in free cells and no match is left behind', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 1e6 }), (seed) => {
        const match = play(stack, { players: 2, seed });
        const [host, guest] = [masher(seed), masher(-seed)];
        while (!match.result && match.steps < 4000) {
          for (const { phase, well, pair, age } of match.step(1, host, guest).state.players) {
            if (phase !== 'steering') continue;
            if (!fits(well, pair)) throw new Error(`A pair is in a wall at step ${match.steps}.`);
            if (age === 0) expect(findMatches(well)).toEqual([]);
          }
        }
      }),
      { numRuns: 10 },
    );
  });
});

describe('the computer', () => {
  const against = (choice, skill, seed) =>
    play(stack, { seed }).step(40_000, stackPlayer(choice, skill)(SHAPES[0][1]));

  test.each(seeds(2))('the easy one loses to a good player, who earns a star (seed %i)', (seed) => {
    const { result, saved } = against(1, SKILLS.hard, seed);
    expect(result.winner).toBe(0);
    expect(saved).toEqual({ choice: 1, beaten: [1] });
  });

  test.each(seeds(2))('the expert beats a weak player (seed %i)', (seed) => {
    const { result, saved } = against(3, SKILLS.easy, seed);
    expect(result.winner).toBe(1);
    expect(saved).toEqual({ choice: 3, beaten: [] });
  });
});

// The rewind panel: the timeline, the state and the costs of a frame. docs/rewind.md describes it.
import type { Wording } from '../../protocol';
import type { Command, Costs, News, StateAnswer, TestAnswer } from '../../rewind/protocol';
import { make, refill } from '../make';
import type { RewindLink } from '../rewind-link';
import { OneAtATime } from './one-at-a-time';
import { StateTree } from './tree';
import { busIsFull, endsSooner, failed, place, testMade, tooSlow, WORDS } from './words';

const NO_MATCH: News = {
  mode: 'noMatch',
  step: 0,
  length: 0,
  isSeeking: false,
  isFull: false,
  isPractice: false,
  isOver: false,
};

/** Its kind is a CSS class. */
type Note = [kind: 'quiet' | 'good' | 'warning' | 'problem', words: Wording];

export function mountRewind(element: HTMLElement, link: RewindLink): void {
  new RewindPanel(link).mount(element);
}

class RewindPanel {
  private news = NO_MATCH;
  /** What the last button has to say. */
  private reply?: Note;
  private treeStep?: number;
  /** Clicks on −1 and +1 add up here while the console is busy. */
  private stepsDue = 0;
  private readonly seeks = new OneAtATime(() => this.render());
  private readonly steps = new OneAtATime();
  private readonly readings = new OneAtATime();
  private readonly say = (wording: Wording): string => wording[this.link.language()];
  private readonly tree = new StateTree(this.say, () => this.readState());
  private readonly parts = {
    heading: make('h2'),
    place: make('span', { id: 'rewind-place' }),
    timeline: make('input', { id: 'timeline', type: 'range', min: '0' }),
    toggle: make('button', { id: 'rewind-toggle' }),
    back: make('button', { id: 'step-back' }, '−1'),
    forward: make('button', { id: 'step-forward' }, '+1'),
    restart: make('button', { id: 'rewind-restart' }, '↺'),
    test: make('button', { id: 'make-test' }),
    notes: make('div', { id: 'rewind-notes', role: 'status' }),
    state: make('div', { id: 'rewind-state', role: 'group' }),
    noState: make('p', { className: 'quiet', hidden: true }),
    costs: make('div', { id: 'rewind-costs' }),
  };

  constructor(private readonly link: RewindLink) {}

  mount(element: HTMLElement): void {
    const { heading, place, timeline, toggle, back, forward, restart, test } = this.parts;
    const { notes, state, noState, costs } = this.parts;
    state.append(noState, this.tree.element);
    element.classList.add('rewind');
    element.append(
      make('div', { className: 'top' }, heading, place),
      timeline,
      make('div', { className: 'transport' }, toggle, back, forward, restart, test),
      notes,
      state,
      costs,
    );
    timeline.oninput = () => {
      const step = timeline.valueAsNumber;
      this.seeks.run(() => this.order({ type: 'seek', step }));
      this.render();
    };
    // While the game runs, the timeline grows. It would slide away under the finger.
    timeline.onpointerdown = () => void this.order({ type: 'pause' });
    toggle.onclick = () => this.order({ type: this.news.mode === 'playing' ? 'pause' : 'play' });
    back.onclick = () => this.stepBy(-1);
    forward.onclick = () => this.stepBy(1);
    restart.onclick = () => this.order({ type: 'restart' });
    test.onclick = () => this.makeTest();
    this.link.onNews((news) => this.take(news as News));
    this.link.onLanguage(() => (this.render(), this.readState()));
    this.render();
  }

  private take(news: News): void {
    this.news = news;
    this.render();
    if (news.mode !== 'noMatch' && !news.isSeeking) this.readState();
  }

  private order(command: Command): Promise<void> {
    return this.reporting(async () => this.take((await this.link.send(command)) as News));
  }

  private stepBy(change: number): void {
    this.stepsDue += change;
    this.steps.run(() => {
      const by = this.stepsDue;
      this.stepsDue = 0;
      return this.order({ type: 'step', by });
    });
  }

  private makeTest(): Promise<void> {
    const { link } = this;
    return this.reporting(async () => {
      // A new file is a save, and a save would start a running match again.
      await link.send({ type: 'pause' });
      this.reply = ['quiet', WORDS.seeking];
      this.render();
      const answer = (await link.send({ type: 'test' })) as TestAnswer;
      if ('refusal' in answer) return void (this.reply = ['problem', WORDS[answer.refusal]]);
      const path = await link.addFile(answer.path, answer.text);
      this.reply = ['good', testMade(path)];
      link.openFile(path);
    });
  }

  private async reporting(work: () => Promise<void>): Promise<void> {
    this.reply = undefined;
    await work().catch(({ message }: Error) => {
      this.reply = ['problem', { en: message, fr: message }];
    });
    this.render();
  }

  private readState(): void {
    const { tree, parts } = this;
    this.readings.run(async () => {
      const { step } = this.news;
      // The page itself says when the connection is lost. The last tree stays until it is back.
      const asking = this.link.send({ type: 'state', open: tree.open }).catch(() => null);
      const root = (await asking) as StateAnswer;
      tree.element.hidden = !root && this.news.failure?.step !== undefined && !this.news.isSeeking;
      parts.noState.hidden = !tree.element.hidden;
      if (!root) return;
      tree.show(root, step !== this.treeStep);
      this.treeStep = step;
    });
  }

  private render(): void {
    const { news, parts, say } = this;
    const { timeline, toggle, back, forward, restart, test } = parts;
    const hasMatch = news.mode !== 'noMatch';
    timeline.max = `${news.length}`;
    if (!this.seeks.isBusy) timeline.value = `${news.step}`;
    const step = this.seeks.isBusy ? timeline.valueAsNumber : news.step;
    const toggleWords =
      news.mode === 'playing' ? WORDS.pause : hasMatch ? WORDS.playOn : WORDS.play;
    const texts = [
      [parts.heading, WORDS.heading],
      [parts.place, place({ step, length: news.length })],
      [parts.noState, WORDS.noState],
      [toggle, toggleWords],
      [test, WORDS.makeTest],
    ] as const;
    for (const [part, words] of texts) refill(part, words, () => [new Text(say(words))]);
    back.title = back.ariaLabel = say(WORDS.back);
    forward.title = forward.ariaLabel = say(WORDS.forward);
    restart.title = restart.ariaLabel = say(WORDS.restart);
    timeline.ariaLabel = say(WORDS.timeline);
    parts.state.ariaLabel = say(WORDS.state);

    parts.place.hidden = parts.state.hidden = timeline.disabled = !hasMatch;
    parts.place.ariaBusy = `${news.isSeeking}`;
    toggle.disabled = news.isOver;
    back.disabled = !hasMatch || news.step === 0;
    forward.disabled = !hasMatch || news.isOver;
    test.disabled = back.disabled || this.reply?.[1] === WORDS.seeking;
    const notes = [...(this.reply ? [this.reply] : []), ...notesOn(news)];
    refill(parts.notes, notes, () => notes.map(this.paragraph));
    refill(parts.costs, news.costs, () => (news.costs ? this.costParts(news.costs) : []));
  }

  private readonly paragraph = ([className, words]: Note): HTMLElement =>
    make('p', { className }, this.say(words));

  private costParts(costs: Costs): HTMLElement[] {
    const digits = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
    const figure = (name: string, ms: number): HTMLElement => {
      const time = `${ms.toLocaleString(this.link.language(), digits)} ms`;
      return make('div', {}, make('dt', {}, name), make('dd', {}, time));
    };
    const warnings = [
      ...(costs.tooSlowMs ? [tooSlow(costs)] : []),
      ...(costs.busPictures ? [busIsFull(costs.busPictures)] : []),
    ];
    return [
      make('h2', {}, this.say(WORDS.costs)),
      make(
        'dl',
        {},
        figure('update', costs.update),
        figure('draw', costs.draw),
        figure(this.say(WORDS.bus), costs.bus),
      ),
      ...warnings.map((words) => this.paragraph(['warning', words])),
    ];
  }
}

function notesOn({ mode, step, length, isOver, isFull, isPractice, failure }: News): Note[] {
  if (mode === 'noMatch') return [['quiet', WORDS.playFirst]];
  const notes: Note[] = [];
  if (failure) notes.push(['problem', failed(failure)]);
  if (isOver && step < length) notes.push(['warning', endsSooner(step)]);
  if (isFull) notes.push(['warning', WORDS.full]);
  if (mode === 'paused' && notes.length === 0) notes.push(['quiet', WORDS.saveReplays]);
  if (mode !== 'paused' && isPractice) notes.push(['quiet', WORDS.practice]);
  return notes;
}

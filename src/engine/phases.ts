export type Phase =
  'Title' | 'Playing' | 'Paused' | 'GameOver' | 'WaitingForPlayer' | 'Connected' | 'Disconnected';

export type PhaseEvent = 'play' | 'pause' | 'resume' | 'end' | 'leave' | 'host' | 'join' | 'drop';

/** Every game goes through these phases. Connected is the countdown before play with a guest. */
const TRANSITIONS: Record<Phase, Partial<Record<PhaseEvent, Phase>>> = {
  Title: { play: 'Playing', host: 'WaitingForPlayer' },
  Playing: { pause: 'Paused', end: 'GameOver', drop: 'Disconnected' },
  // A phone locks itself during a long pause, and its return must not start the game again.
  Paused: { play: 'Playing', resume: 'Connected' },
  GameOver: { leave: 'Title' },
  WaitingForPlayer: { join: 'Connected', leave: 'Title' },
  Connected: { play: 'Playing', pause: 'Paused', drop: 'Disconnected' },
  Disconnected: { join: 'Connected', leave: 'Title' },
};

/** Where the event leads; `undefined` if it means nothing in that phase. */
export function nextPhase(phase: Phase, event: PhaseEvent): Phase | undefined {
  return TRANSITIONS[phase][event];
}

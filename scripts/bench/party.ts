import { measurer, megabytes } from './child';
import type { Measurements } from './party-subject';

const measure = measurer<Measurements>('party-subject.js');

export const PARTY_HEADINGS = [
  'Guests',
  'Steps a second',
  'Frames a second',
  'CPU for a step',
  'Traffic',
  'Most memory',
  'Drawings for guests, each frame',
  'Changed pictures a second, for six quick guests',
];

export async function* partyRows(): AsyncGenerator<string[]> {
  for (const [title, kind] of [
    ['Seven', 'quick'],
    ['Seven, and one reads twice a second', 'slow'],
  ] as const) {
    const party = await measure('party', kind);
    yield [
      title,
      party.steps.toFixed(1),
      party.frames.toFixed(1),
      `${party.cpuMs.toFixed(2)} ms`,
      `${party.megabits.toFixed(2)} Mbit/s`,
      megabytes(party.mostBytes),
      party.guestDrawings.toFixed(2),
      party.pictures.map((rate) => rate.toFixed(1)).join(' to '),
    ];
  }
}

import { expect, test, vi } from 'vitest';
import { shortEntryNames } from './playlist';

// The modes need a page to load.
vi.mock('../../../modes/catalogue', () => ({
  modeOf: ({ game, pace }) => ({
    game: { id: game, name: `${game}.name`, variant: ({ variant }) => variant },
    pace: { name: `pace.${pace}.name` },
  }),
}));

test('no two games share a name in the line-up, and a variant keeps only its first fact', () => {
  const playlist = [
    { game: 'wordle', pace: 'race' },
    { game: 'wordle', pace: 'race', variant: 'A friend’s word · Korean' },
    { game: 'bridge', pace: 'race' },
    { game: 'wordle', pace: 'lockstep' },
  ];
  expect(shortEntryNames(playlist, {})).toEqual([
    'Hidden Word',
    'A friend’s word',
    'Glass Bridge',
    'All at once',
  ]);
});

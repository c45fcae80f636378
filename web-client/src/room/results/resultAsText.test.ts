import { expect, test, vi } from 'vitest';
import { deviceZone } from '../../i18n/format';
import { playersOf } from '../players';
import { roundLabel } from '../roundLabel';
import { resultAsText } from './resultAsText';
import { verdictOf } from './verdict';

vi.mock('../../connection/address', () => ({}));
vi.mock('../../connection/guest', () => ({}));
vi.mock('../../ui/navigation', () => ({}));

const WORDS = { game: 'wordle', pace: 'race', word: 'random', language: 'en', wordLength: 5 };
const SOLVED = { status: 'solved', rank: 1, tries: 1, moves: [{ result: 'CCCCC', at: 1 }] };

/** A finished round, as the last of the seats sees it. */
function ended(seats: object[], settings: object, more: object = {}) {
  const round = { number: 2, state: 'over', settings: { ...WORDS, ...settings }, ...more };
  const room = {
    round,
    firstRound: 1,
    settings: round.settings,
    seats: seats.map((seat, id) => ({ id: `${id}`, name: 'ABCDE'[id], score: 0, ...seat })),
  };
  const players = playersOf(room, `${seats.length - 1}`, false);
  const racers = players.filter(({ board }) => board);
  return [{ room, players, racers, me: players.at(-1) }, round] as const;
}

const shared = (...round: Parameters<typeof ended>) =>
  resultAsText(...ended(...round))?.filter(Boolean);

test('a game night shares its totals, even by whoever had no board in the last round', () => {
  const seats = [9, 7, 7, 4, 2].map((score) => ({ score }));
  expect(shared(seats, { playlist: [] }, { series: { number: 2, of: 2 } })).toEqual([
    'Tilerace · Game night · Final standings',
    '🥇 A · 9 pts\n🥈 B · 7 pts\n🥈 C · 7 pts\n5th E · 2 pts',
  ]);
});

test('a round that was no race is shared under the name of its pace', () => {
  expect(shared([{ board: SOLVED }], { pace: 'turns' })).toEqual([
    'Tilerace · Hidden Word · Take turns · 1/6',
    '🟩🟩🟩🟩🟩',
  ]);
});

test('a streak is shared from its second day', () => {
  const after = (streak: number) => shared([{ board: SOLVED, record: { streak } }], { club: true });
  expect([after(1)?.[2], after(2)?.[2]]).toEqual([undefined, '🔥 2-day streak']);
});

test('a round between teams says which is ahead, and the last says which has won', () => {
  const verdict = (red: number, more?: object) => {
    const seats = [
      { team: 1, score: red, board: SOLVED },
      { team: 2, score: 3, board: {} },
    ];
    return verdictOf(...ended(seats, { rounds: 2 }, more));
  };
  expect(verdict(2)).toMatchObject({ headline: 'A wins!', lead: 'Blue team leads on points' });
  expect(verdict(3).lead).toBe('The lead is shared');
  expect(verdict(2, { series: { number: 2, of: 2 } })).toMatchObject({
    headline: 'Blue team wins!',
    lead: undefined,
  });
});

test('a day’s date names its zone only to somebody in another', () => {
  const label = (zone: string) => {
    const [{ room }, round] = ended([{}], { club: true, zone }, { daily: { date: '2026-03-01' } });
    return roundLabel(round, room);
  };
  expect([label(deviceZone()), label('Antarctica/Troll')]).toEqual(['Mar 1', 'Mar 1 (Troll)']);
});

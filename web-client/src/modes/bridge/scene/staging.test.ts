import { expect, test } from 'vitest';
import { script as survival } from '../../survival/script';
import { script } from '../script';
import { BridgeStaging, FADE_AFTER_MILLIS } from './staging';

/** A board from steps such as "UO DX". A "?" is a panel that the viewer may not see. */
function board(steps: string, fields: object = {}) {
  const moves = steps
    .split(' ')
    .filter(Boolean)
    .map(([move, result]) => ({ move: move === '?' ? undefined : move, result, at: 0 }));
  return { status: steps.endsWith('X') ? 'fallen' : 'playing', tries: 1, moves, ...fields };
}

function room(pace: string, boards: object[], round: object = {}) {
  const seats = boards.map((one, seat) => ({ id: ['ana', 'ben'][seat], board: one }));
  return { seats, round: { state: 'playing', settings: { pace }, ...round } };
}

/** Shows rooms to Ana, and gives each board as text. A pending step ends in "…". */
function watching(first: object, replaying = false) {
  const staging = new BridgeStaging(
    first.round.settings.pace === 'survival' ? survival : script,
    'ana',
    replaying,
  );
  const show = (live: object, now: number) => {
    const { room: shown, changesAt } = staging.show(live, now);
    const boards = shown.seats.map(({ board: { moves } }) =>
      moves.map(({ move = '?', result = '…' }) => move + result).join(' '),
    );
    return { shown, changesAt, boards };
  };
  return { opening: show(first, 0), show };
}

test('an unknown step is held back, with whose turn it is and the end of the round', () => {
  const { show } = watching(room('turns', [board('UO DO', { onTurn: true }), board('')]));
  const solved = board('UO DO UO', { status: 'solved', rank: 1 });
  const over = room('turns', [solved, board('')], { state: 'over' });

  const { shown, boards, changesAt } = show(over, 1000);
  expect(boards).toEqual(['UO DO U…', '']);
  expect(shown.round.state).toBe('playing');
  expect(shown.seats[0].board).toMatchObject({ status: 'playing', onTurn: true, pending: true });
  expect(shown.seats[0].board.rank).toBeUndefined();
  expect(changesAt).toBe(1800);
  expect(show(over, 1800).shown).toEqual(over);
});

test('a step that anybody was seen to take is known, and shows at once', () => {
  const { show } = watching(room('turns', [board('UO DX'), board('UO')]));
  expect(show(room('turns', [board('UO DX'), board('UO UO')]), 10).boards[1]).toBe('UO UO');
  expect(show(room('turns', [board('UO DX'), board('UO UO DO')]), 20).boards[1]).toBe('UO UO D…');
});

test('a hidden rival makes no step known, and in a race holds nobody else back', () => {
  const { show } = watching(room('race', [board(''), board('?O ?O', { tries: 2 })]));
  expect(show(room('race', [board('UO'), board('?O ?O', { tries: 2 })]), 10).changesAt).toBe(260);
  expect(show(room('race', [board('UO'), board('', { tries: 3 })]), 20).boards).toEqual(['U…', '']);
});

test('a player who steps on without waiting is not made to wait', () => {
  const { show } = watching(room('race', [board('')]));
  expect(show(room('race', [board('UO')]), 10).boards).toEqual(['U…']);
  expect(show(room('race', [board('UO DO')]), 20).boards).toEqual(['UO DO']);
});

test('Survival holds back lives, points and the pot, through an early pick', () => {
  const fresh = board('', { lives: 3, points: 0 });
  const { show } = watching(room('survival', [fresh, fresh], { path: '', pot: 20 }));
  const boards = [
    board('UO', { lives: 3, points: 20 }),
    board('DX', { status: 'playing', lives: 2 }),
  ];
  show(room('survival', boards, { path: 'U', pot: 20 }), 100);
  const picked = room('survival', [boards[0], { ...boards[1], picked: true }], { path: 'U' });

  const { shown } = show(picked, 1599);
  expect(shown.round).toMatchObject({ path: '', pot: 20 });
  expect(shown.seats.map((seat) => seat.board)).toMatchObject([{ points: 0 }, { lives: 3 }]);
  expect(show(picked, 1600).boards).toEqual(['UO', 'DX']);
  expect(show(picked, 60_000).boards).toEqual(['UO', 'DX']);
});

test('a walk is seen with its fall, then fades until the round is over', () => {
  const { show } = watching(room('turns', [board(''), board('UO')]));
  const fallen = room('turns', [board(''), board('UO DX')]);
  show(fallen, 0);
  expect(show(fallen, 800)).toMatchObject({
    boards: ['', 'UO DX'],
    changesAt: 800 + FADE_AFTER_MILLIS,
  });
  expect(show(fallen, 800 + FADE_AFTER_MILLIS).boards).toEqual(['', '?O ?X']);
  const over = { ...fallen, round: { ...fallen.round, state: 'over' } };
  expect(show(over, 9000).boards).toEqual(['', 'UO DX']);
});

test('a reload does not bring a finished walk back, and a replay hides nothing', () => {
  const fallen = room('turns', [board('UO'), board('UO DX')]);
  expect(watching(fallen).opening.boards).toEqual(['UO', '?O ?X']);
  expect(watching(fallen, true).opening.boards).toEqual(['UO', 'UO DX']);
});

test('in a crowd’s race only the viewer’s own result asks for a redraw on the dot', () => {
  const crowd = (own: string, rival: string) => {
    const live = room('race', [board(own), board(rival)]);
    const others = Array.from({ length: 30 }, (_, id) => ({ id: `p${id}`, board: board('') }));
    return { ...live, seats: [...live.seats, ...others] };
  };
  const { show } = watching(crowd('', ''));
  const rivalStepped = crowd('', '?O');
  expect(show(rivalStepped, 1000).changesAt).toBe(1550);
  expect(show(rivalStepped, 1300).boards[1]).toBe('?O');
  expect(show(crowd('UO', '?O'), 2000).changesAt).toBe(2250);
});

import { expect, test } from 'vitest';
import { script as survival } from '../../survival/script';
import { script } from '../script';
import { castOf as castByScript } from './cast';

/** A racer from steps such as "UO DX". A "?" is a panel that the viewer may not see. */
function racer(id: string, steps: string, fields: object = {}) {
  const moves = steps
    .split(' ')
    .filter(Boolean)
    .map(([move, result]) => ({ move: move === '?' ? undefined : move, result, at: 0 }));
  const status = steps.endsWith('X') ? 'fallen' : 'playing';
  return { id, me: id === 'me', board: { status, tries: 1, moves, ...fields } };
}

function round(pace: string, fields: object = {}) {
  return { state: 'playing', settings: { pace, bridgeLength: 5 }, ...fields };
}

function castOf(racers: object[], of: ReturnType<typeof round>, options = {}) {
  return castByScript(racers, of, of.settings.pace === 'survival' ? survival : script, options);
}

function spots({ crowds }: ReturnType<typeof castOf>): string[] {
  return crowds.map(
    ({ step, lane = '-', figures }) => `${step}${lane} ${figures.map((one) => one.racer.id)}`,
  );
}

test('a hidden walker is between the lanes, and the viewer leads their crowd and the camera', () => {
  const cast = castOf([racer('ben', '?O ?O'), racer('cy', 'UO'), racer('me', 'UO')], round('race'));
  expect(spots(cast)).toEqual(['1U me,cy', '2- ben']);
  expect(cast.followed?.racer.id).toBe('me');
});

test('the camera stays on a fall until it fades, or the next walker steps', () => {
  const followed = (ben: object, own: string) =>
    castOf([ben, racer('me', own, { onTurn: true })], round('turns')).followed?.racer.id;
  expect(followed(racer('ben', 'UO DX'), '')).toBe('ben');
  expect(followed(racer('ben', 'UO DX'), 'UO')).toBe('me');
  expect(followed(racer('ben', '?O ?X', { faded: true }), '')).toBe('me');
});

test('in Survival the darers step out, and then all who are left stand on the panel that held', () => {
  const pending = { lives: 1, pending: true };
  const daring = [
    racer('me', 'WO U', pending),
    racer('ben', 'WO D', pending),
    racer('cy', 'WO W', pending),
  ];
  const tense = castOf(daring, round('survival', { path: 'D', pot: 60 }));
  expect(spots(tense)).toEqual(['2U me', '2D ben', '1D cy']);
  expect(tense.panels[1]).toEqual({ U: 'pending', D: 'pending' });
  expect(tense.pot).toEqual({ step: 2, coins: 60, heaps: 2 });

  const after = [
    racer('me', 'WO UO'),
    racer('ben', 'WO DX', { status: 'failed' }),
    racer('cy', 'WO WO'),
  ];
  const cast = castOf(after, round('survival', { path: 'DU' }));
  expect(spots(cast)).toEqual(['2U me,cy']);
  expect(cast.panels[1]).toEqual({ U: 'held', D: 'broken' });
});

test('a Survival that nobody finished ends with its walkers in the picture', () => {
  const over = round('survival', { state: 'over', path: 'DU' });
  const out = racer('ben', 'WO DX', { status: 'failed', lives: 0 });
  const stopped = castOf([out, racer('cy', 'WO WO', { status: 'failed', lives: 1 })], over);
  expect([spots(stopped), stopped.focus]).toEqual([['0- ben', '2U cy'], 2.1]);
  expect([spots(castOf([out], over)), castOf([out], over).focus]).toEqual([['0- ben'], 0]);
});

test('the first three stand on the podium in the finale, and nobody does alone', () => {
  const solvers = [4, 2, 1, 3].map((rank) => racer(`p${rank}`, '', { status: 'solved', rank }));
  const over = round('race', { state: 'over' });
  expect(castOf(solvers, over).podium).toEqual([]);
  expect(
    castOf(solvers, over, { finale: true })
      .podium.flat()
      .map((one) => one.racer.id),
  ).toEqual(['p1', 'p2', 'p3']);
  expect(spots(castOf(solvers, over, { finale: true }))).toEqual(['6- p4']);
  expect(castOf(solvers.slice(2, 3), over, { finale: true }).podium).toEqual([]);
});

test('a watcher who follows a board has the camera on that walker, and not on the leader', () => {
  const racers = [racer('ben', 'UO DO UO'), racer('cy', 'UO')];

  expect(castOf(racers, round('race')).focus).toBe(3);
  expect(castOf(racers, round('race'), { followed: 'cy' }).focus).toBe(1);
});

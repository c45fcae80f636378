import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { RoomConnection } from './roomConnection';
import { SimulatedServer, seeded } from './simulatedServer.test-support';
import { roomsWithUnsentMoves } from './waitingMoves';

const current = vi.hoisted(() => ({ server: undefined }));

vi.mock('./socket', () => ({
  Socket: function Socket(_code, _token, listener) {
    return current.server.connect(listener);
  },
}));
vi.mock('./address', () => ({}));
vi.mock('./guest', () => ({ ensureGuest: async () => ({ id: 'ana', token: 'token' }) }));
vi.mock('./api', () => ({ fetchRoom: async () => ({}) }));

beforeEach(() => {
  vi.useFakeTimers();
  emptyStorage('sessionStorage');
  emptyStorage('localStorage');
});

function emptyStorage(name: string) {
  const stored = new Map<string, string>();
  vi.stubGlobal(name, {
    getItem: (key: string) => stored.get(key),
    setItem: (key: string, value: string) => stored.set(key, value),
  });
}

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** One browser tab, with the real connection and queue, on a simulated server. */
async function openTab(seed = 1) {
  const random = seeded(seed);
  vi.spyOn(Math, 'random').mockImplementation(random);
  const server = new SimulatedServer(random);
  current.server = server;
  const refused: [move: string, cause: string][] = [];
  let connection: RoomConnection | undefined;
  const tab = {
    server,
    random,
    refused,
    get moves() {
      return connection.moves;
    },
    get showsRoom() {
      return connection.state.value.room !== undefined;
    },
    reload() {
      connection?.close();
      connection = new RoomConnection('K7M2QX', false);
      connection.moves.lastRefused.subscribe(({ move, refusal }) =>
        refused.push([move, refusal.cause]),
      );
      void connection.connect();
    },
    submit(...words: string[]) {
      for (const word of words) {
        tab.moves.type(word);
        tab.moves.submitTyped();
      }
    },
  };
  tab.reload();
  await pass(5000);
  return tab;
}

const pass = (millis: number) => vi.advanceTimersByTimeAsync(millis);

test.each(Array.from({ length: 150 }, (_, seed) => seed + 1))(
  'through cuts, delays, reloads and new rounds, no move is lost, doubled or out of order: seed %i',
  async (seed) => {
    const tab = await openTab(seed);
    const { server, random } = tab;
    const submitted: string[] = [];
    while (submitted.length < 25) {
      const roll = random();
      if (roll < 0.45 && tab.showsRoom) {
        submitted.push(`${random() < 0.25 ? 'typo' : 'word'}${submitted.length}`);
        tab.submit(submitted.at(-1));
      } else if (roll < 0.6) server.cut(random() * 5000);
      else if (roll < 0.75) tab.reload();
      else if (roll < 0.8) server.longestDelay = random() * 3000;
      else if (roll < 0.83) server.startRound();
      await pass(random() * 1500);
    }
    await pass(600_000);

    const returned = tab.refused.map(([move]) => move);
    expect(tab.moves.state.value.waiting).toEqual([]);
    expect(server.played).toEqual(submitted.filter((move) => !returned.includes(move)));
    expect(returned).toEqual(submitted.filter((move) => !server.played.includes(move)));
    // Nothing comes back merely because the line was bad.
    const unexplained = tab.refused.filter(
      ([move, cause]) => cause !== 'roundOver' && !move.startsWith('typo'),
    );
    expect(unexplained).toEqual([]);
  },
);

test('a typo goes back into an empty row, but never over what is being typed', async () => {
  const tab = await openTab();
  tab.submit('typo1');
  await pass(1000);
  expect(tab.moves.state.value).toMatchObject({ typed: 'typo1', refusals: 1, returned: [] });

  tab.submit('typo2', 'word1');
  tab.moves.type('wo');
  tab.reload();
  await pass(1000);
  expect(tab.server.played).toEqual(['word1']);
  expect(tab.moves.state.value).toMatchObject({ typed: 'wo', returned: [{ move: 'typo2' }] });
});

test.each([
  { elsewhere: ['crane', 'slate', 'moist'], played: ['crane', 'slate', 'moist'], returned: [] },
  { elsewhere: ['crane'], played: ['crane', 'slate', 'moist'], returned: [] },
  { elsewhere: ['fancy'], played: ['fancy'], returned: ['crane', 'slate', 'moist'] },
])(
  'guesses wait while another device plays $elsewhere',
  async ({ elsewhere, played, returned }) => {
    const tab = await openTab();
    tab.server.cut(5000);
    tab.submit('crane', 'slate', 'moist');
    for (const move of elsewhere) tab.server.accept(move);
    await pass(20_000);
    expect(tab.server.played).toEqual(played);
    expect(tab.moves.state.value.returned.map(({ move }) => move)).toEqual(returned);
  },
);

test('guesses that waited in a tab that was closed are played from the next', async () => {
  const tab = await openTab();
  tab.server.cut(5000);
  tab.submit('crane', 'slate');
  emptyStorage('sessionStorage');
  tab.reload();
  await pass(20_000);
  expect(tab.server.played).toEqual(['crane', 'slate']);
  expect(roomsWithUnsentMoves()).toEqual([]);
});

test('taps made on a dead line stop after the first, and the player is told', async () => {
  const tab = await openTab();
  tab.server.cut(5000);
  for (const move of 'UUD') tab.moves.tap(move, 'playing');
  await pass(20_000);
  expect(tab.server.played).toEqual(['U']);
  expect(tab.refused).toEqual([['U', 'slowConnection']]);
});

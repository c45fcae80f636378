import { otherLane } from '../support/bridge';
import { expect, type Guests, test } from '../support/fixtures';
import { ANSWER } from '../support/server';
import { Programs } from './driver';
import { firefox } from './firefox';
import { Phone } from './phone';
import { webkit } from './webkit';

const BRIDGE_LENGTH = 3;
/** WebDriver's characters for these keys. */
const [ENTER, ESCAPE] = ['\uE007', '\uE00C'];

type Room = Awaited<ReturnType<typeof roomWithBen>>;

async function roomWithBen(guests: Guests) {
  const ben = await guests.host({ word: 'random' });
  await ben.send('join', { name: 'Ben' });
  const anasBoard = () => ben.room.seats.find(({ name }) => name === 'Ana')?.board;
  return { ben, anasBoard };
}

async function tapWord(ana: Phone, keys: string): Promise<void> {
  for (const key of keys) await ana.tap('.keyboard .key', key);
  await ana.tap('.keyboard .enter');
}

async function hiddenWord(ana: Phone, { ben, anasBoard }: Room): Promise<void> {
  await ben.send('start');
  await ben.play('hello');
  await tapWord(ana, 'crane');
  await ana.sees('.own-board .tiles.played').toEqual(['crane']);
  await ana.sees('.own-board .played .tile.present').toEqual(['a']);
  await ana.look('word-play');
  await ana.type(`${ANSWER}${ENTER}`);
  await ben.until(() => anasBoard()?.status === 'solved');
  await ben.send('resign');
  await ana.sees('h1').toEqual(['You win!']);
  await ana.look('word-results');
}

async function glassBridge(ana: Phone, { ben, anasBoard }: Room): Promise<void> {
  const settings = { game: 'bridge', pace: 'race', bridgeLength: BRIDGE_LENGTH };
  await ben.send('configure', { settings });
  await ben.send('start');
  const way = await ben.walkTo(BRIDGE_LENGTH);
  await expect.poll(() => ana.coloursOn('.scene canvas')).toBeGreaterThan(100);
  await ana.look('bridge-play');
  for (const move of [otherLane(way[0]), 'R', ...way]) {
    const before = anasBoard()?.version;
    const offered = `[aria-keyshortcuts=${move}][aria-disabled=false]`;
    await ana.tap(`.bridge-controls:not([aria-busy=true]) ${offered}`);
    await ben.until(() => anasBoard()?.version !== before);
  }
  expect(anasBoard()).toMatchObject({ status: 'solved', tries: 2 });
  await expect.poll(() => ana.coloursOn('.finale canvas')).toBeGreaterThan(100);
  await ana.look('bridge-results');
}

async function battle(ana: Phone, { ben, anasBoard }: Room): Promise<void> {
  await ben.send('configure', { settings: { game: 'wordle', pace: 'battle' } });
  await ben.send('start');
  await tapWord(ana, ANSWER);
  await ben.until(() => anasBoard()?.word === 2);
  await ana.sees('.fight-news').toEqual(['You hit Ben: −15 s']);
  await ana.look('battle-play');
  await ben.send('resign');
  await ana.sees('h1').toEqual(['You win!']);
}

async function koreanWord(ana: Phone, { ben, anasBoard }: Room): Promise<void> {
  await ana.tap('.header > .icon-button:last-of-type');
  await ana.tap('dialog label', '한국어');
  await ana.sees('html[lang=ko] dialog[open]').toHaveLength(1);
  await ana.look('korean-preferences');
  await ana.type(ESCAPE);
  await ben.send('configure', { settings: { game: 'wordle', pace: 'race', word: 'set' } });
  await ben.send('setWord', { word: '간식', hint: '오후 세 시의 즐거움' });
  await ben.send('start');
  await tapWord(ana, 'ㄱㅜㄱㅂㅏㅂ');
  await ana.sees('.own-board .played .spelling').toEqual(['국밥']);
  await ana.look('korean-play');
  await tapWord(ana, 'ㄱㅏㄴㅅㅣㄱ');
  await ben.until(() => anasBoard()?.status === 'solved');
  await ana.sees('.keyboard').toEqual([]);
  await ana.look('korean-results');
}

async function spanishHomework(ana: Phone, guests: Guests, server: string): Promise<void> {
  const teacher = await guests.host({
    challenge: true,
    rivalsSee: 'nothing',
    word: 'list',
    language: 'es',
    hints: true,
  });
  await teacher.putWords('el niño\tthe child');
  await teacher.putRoster({ Ana: 'AAAAA2' });
  await teacher.send('start');
  await ana.driver.goto(`${server}r/${teacher.code}`);
  await ana.tap('input.pin');
  await ana.type(`AAAAA2${ENTER}`);
  await ana.tap('main button.primary', '시작');
  await tapWord(ana, 'elniño');
  await teacher.until(({ seats }) => seats[0]?.board?.status === 'solved');
  await ana.sees('main').toEqual([expect.stringMatching(/100%.*el niño/s)]);
  await ana.look('homework-result');
}

/** Without this, a driver that had gone deaf would pass every check for errors. */
async function expectErrorsToBeNoticed({ driver }: Phone): Promise<void> {
  await driver.evaluate(`String(setTimeout(() => { throw new Error('on purpose'); }))`);
  await expect.poll(driver.errors).toEqual([expect.stringContaining('on purpose')]);
  await driver.evaluate(`document.head.appendChild(document.createElement('script')).text = '0'`);
  await expect.poll(driver.errors).toContainEqual(expect.stringContaining('Security Policy'));
}

for (const launch of [firefox, webkit]) {
  test(`${launch.name} plays both games, a Battle, a Korean word and Spanish homework`, {
    tag: '@firefox-webkit',
  }, async ({ guests, server }) => {
    test.slow();
    const programs = new Programs();
    try {
      const ana = new Phone(launch.name, await launch(programs));
      const room = await roomWithBen(guests);
      await ana.driver.goto(server);
      await ana.sees('.today-card, .friends-card').toHaveLength(2);
      await ana.look('home');
      await ana.tap('.code-form input');
      await ana.type(`${room.ben.code}${ENTER}`);
      await ana.tap('.join input');
      await ana.type(`Ana${ENTER}`);
      await ana.sees('.seats li').toHaveLength(2);
      await ana.look('lobby');

      for (const round of [hiddenWord, glassBridge, battle, koreanWord])
        await test.step(round.name, () => round(ana, room));
      await test.step('spanishHomework', () => spanishHomework(ana, guests, server));

      await expectErrorsToBeNoticed(ana);
    } finally {
      await programs.stop();
    }
  });
}

import { enterName, guess, typeWord } from '../support/actions';
import { nextDay, TODAY_ZONE, YESTERDAY_ZONE } from '../support/days';
import { FaultyNetwork } from '../support/faultyNetwork';
import { expect } from '../support/fixtures';
import { ANSWER, MISSES } from '../support/server';
import { type Tour, visitor } from './tour';

const comingBack: Tour = async (guests, locale, look) => {
  const ana = await guests.host({ club: true, zone: YESTERDAY_ZONE });
  const page = await guests.device({ as: ana, locale, timezoneId: TODAY_ZONE });
  // The test server's own list is the English one.
  await page.addInitScript(() => localStorage.setItem('tilerace.wordLanguage', '"en"'));
  const visit = visitor(page, look);
  await ana.send('join', { name: 'Ana' });
  await ana.play('crane', 'moist', ANSWER);
  await nextDay(ana);
  await visit('home-day-two', '.streak', '');
  await ana.play('balsa', 'flock', ANSWER);
  await visit('club-of-one', '.record', `r/${ana.code}`);
  await page.locator('.record ~ button').click();
  await visit('club-invite', 'dialog .qr');
  await page.keyboard.press('Escape');
  await page.locator('.own-result button').last().click();
  await visit('send-challenge', '.sent-message');
  await page.locator('dialog a').click();
  await visit('challenge-sent', '.challenge .own-result');
  const link = page.url();
  const friend = await guests.device({ locale });
  await visitor(friend, look)('challenge-received', '.dare', link);
  await (await guests.rival(link.slice(-6), '준호')).play('crane', ANSWER);
  await enterName(friend, 'Ben');
  await visitor(friend, look)('challenge-play', '.keyboard');
  await typeWord(friend, ANSWER);
  await visitor(friend, look)('challenge-done', '.challenge .standings');
  await friend.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error('Not allowed'));
    document.execCommand = () => false;
  });
  await friend.locator('.own-result .primary').click();
  await visitor(friend, look)('copy-by-hand', 'dialog textarea');

  for (const title of [
    '우리 가족',
    '3학년 2반 점심시간 단어 모임 친구들 모두 모여라',
    '회사',
    null,
  ]) {
    await ana.host({ club: true, title, zone: TODAY_ZONE });
    await ana.send('join', { name: 'Ana' });
    await (await guests.rival(ana.code, '민지')).play(ANSWER);
  }
  await visit('home-five-clubs', '.dashboard .room-entry', '');
  await page.locator('.today-card .icon-button').click();
  await visit('calendar', '.calendar');
  await ana.host({ challenge: true, word: 'set' });
  await ana.send('join', { name: 'Ana' });
  await visit('challenge-setup', '.word-form', `r/${ana.code}`);
  await ana.send('setWord', { word: ANSWER });
  await ana.until(({ round }) => round !== undefined);
  await (await guests.rival(ana.code, '민지')).play('crane', ANSWER);
  await ana.send('end');
  await visit('challenge-ended', '.podium');
  await expect(page.locator('.word-form')).toHaveCount(0);
};

const clubLife: Tour = async (guests, locale, look) => {
  const ana = await guests.host({ club: true, title: '우리 가족', zone: YESTERDAY_ZONE });
  const page = await guests.device({ as: ana, locale });
  const visit = visitor(page, look);
  await ana.send('join', { name: 'Ana' });
  const members = [];
  for (const name of ['Ben', '민지', 'Maximiliana Longname', '준호'])
    members.push(await guests.rival(ana.code, name));
  const [ben, minji, max, junho] = members;
  await ben.play('crane', ANSWER);
  await minji.play(...MISSES.slice(0, 6));
  await ana.play('crane', 'hello', ANSWER);
  await nextDay(ana);
  await max.play('crane', 'flock', ANSWER);
  await minji.play('hello');
  await junho.disconnect();
  await visit('club-play', '.keyboard', `r/${ana.code}`);
  await page.locator('.round-bar .icon-button').click();
  await visit('club-table', 'dialog .yesterday');
  await ana.play('balsa', ANSWER);
  await visit('club-done', '.club .club-table');
  await page.locator('.club-table tbody button').first().click();
  await visit('club-member', '.club-table .record');
  await visit('review-so-far', '.game-scores', `r/${ana.code}/rounds/2`);

  await ana.until(({ online }) => !online.includes(junho.id));
  const elsewhere = await guests.device({ locale });
  await elsewhere.goto(`r/${ana.code}`);
  await enterName(elsewhere, '준호');
  await visitor(elsewhere, look)('is-this-you', '.claim button');
  await elsewhere.locator('.claim button').click();
  await visit('claim-request', '.claim-request', `r/${ana.code}`);
};

/** A phone that is offline over midnight, with a guess waiting. */
const midnight: Tour = async (guests, locale, look) => {
  const ana = await guests.host({ club: true, zone: YESTERDAY_ZONE });
  await ana.send('join', { name: 'Ana' });
  const ben = await guests.rival(ana.code, 'Ben');
  await ben.play(ANSWER);
  const page = await guests.device({ as: ana, locale });
  const visit = visitor(page, look);
  const network = new FaultyNetwork();
  await network.attach(page);
  await page.goto(`r/${ana.code}`);
  await guess(page, 'crane');
  await network.goOffline(page);
  await typeWord(page, 'hello');
  await nextDay(ana);
  await network.goOnline(page);
  await visit('day-is-over', 'dialog .standings');
  await page.keyboard.press('Escape');
  await visit('returned-guess', '.returned-moves');
  await visit('arrival', 'dialog[open]', '#transfer=UNUSED');
  await visit('account', 'section + section button', 'me');
  await page.locator('section').nth(1).getByRole('button').click();
  await visit('recovery-code', '.recovery-code');
  await visit('privacy', '.bullets', 'privacy');
};

export const dailyTours = { comingBack, clubLife, midnight };

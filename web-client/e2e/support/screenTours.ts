import { expect } from '@playwright/test';
import { enterName, pupilNames, typeWord } from './actions';
import { otherLane } from './bridge';
import { dailyTours } from './dailyTours';
import { FaultyNetwork } from './faultyNetwork';
import { lesson } from './lessonTour';
import { ANSWER } from './server';
import type { Tour } from './tour';

/** A room hosted by Ana, who is both scripted and in the browser, with ways to visit its screens. */
async function roomHostedByAna(...[guests, locale, look]: Parameters<Tour>) {
  const ana = await guests.host({ listed: true });
  const page = await guests.device({ as: ana, locale });
  const visit = async (name: string, selector: string, path?: string) => {
    if (path !== undefined) await page.goto(path);
    await expect(page.locator(selector).first()).toBeVisible();
    await look(page, name);
  };
  const visitDialog = async (name: string, opener: string) => {
    await page.locator(opener).click();
    await visit(name, 'dialog[open]');
    await page.keyboard.press('Escape');
  };
  const seatPlayers = async (names: string[]) => {
    await ana.send('join', { name: 'Ana' });
    const rivals = [];
    for (const name of names) rivals.push(await guests.rival(ana.code, name));
    return rivals;
  };
  const visitAsStranger = async (name: string, selector: string, path = `r/${ana.code}`) => {
    const other = await guests.device({ locale });
    await other.goto(path);
    await expect(other.locator(selector).first()).toBeVisible();
    await look(other, name);
    return other;
  };
  return { ana, page, visit, visitDialog, seatPlayers, visitAsStranger };
}

const NAMES = ['Ben', '민지', 'Chloé', 'Maximiliana Longname', 'Dev', '준호', 'Eve'];
const HEADER_BUTTON = '.header > .icon-button';

const gettingIn: Tour = async (...tour) => {
  const { ana, page, visit, visitDialog, seatPlayers, visitAsStranger } = await roomHostedByAna(
    ...tour,
  );
  await visit('lobby-new', '.join', `r/${ana.code}`);
  await seatPlayers(NAMES.slice(0, 3));
  await ana.send('addBot', { skill: 'hard' });
  await page.locator('summary').click();
  await visit('lobby-host', '.seats li:nth-child(5)');
  await visitDialog('preferences', `${HEADER_BUTTON} >> nth=2`);
  await visitDialog('manage', '.seats .icon-button >> nth=0');
  const guest = await visitAsStranger('lobby-guest', '.join');
  await enterName(guest, 'Kim');
  await ana.until(({ seats }) => seats.length === 6);
  await ana.send('kick', { player: ana.room.seats[5].id });
  await expect(guest.locator('.join .icon')).toBeVisible();
  await tour[2](guest, 'removed');
  await page.locator('details:has(.former) > summary').click();
  await visit('former-players', '.former li');
  await ana.send('configure', { settings: { maxPlayers: 5, seating: 'invite' } });
  await visitAsStranger('full', '.join .icon');
  await visitDialog('invite', '.code-chip');
  await visit('screen-lobby', '.screen-seats li', `r/${ana.code}/screen`);
  await visit('home', '.room-entry', '');
  await visit('no-such-room', '.notice .button', 'r/ZZZZZZ');
};

const hiddenWord: Tour = async (...tour) => {
  const { ana, page, visit, visitDialog, seatPlayers, visitAsStranger } = await roomHostedByAna(
    ...tour,
  );
  const rivals = await seatPlayers(NAMES);
  const network = new FaultyNetwork();
  await network.attach(page);
  await ana.send('start');
  await ana.play('crane', 'balsa');
  for (const [index, rival] of rivals.entries())
    await rival.play(...['hello', 'moist', 'flock'].slice(index % 3));
  await rivals[1].play(ANSWER);
  await visit('word-race', '.keyboard', `r/${ana.code}`);
  await visitDialog('word-help', `${HEADER_BUTTON} >> nth=1`);
  await visitDialog('people', `${HEADER_BUTTON} >> nth=0`);
  await typeWord(page, 'qqqqq');
  await expect(page.locator('.toast p')).toBeVisible();
  network.silence();
  await network.hangUp();
  await visit('reconnecting', '.connection p');
  await visit('loading', '.loading-label', `r/${ana.code}`);
  network.restore();
  await visitAsStranger('word-watch', '.board-card');
  await ana.play(ANSWER);
  await visit('word-done', '.own-status', `r/${ana.code}`);
  await rivals[0].play(ANSWER);
  await ana.send('end');
  await visit('word-results', '.podium');
  await visitDialog('settings', '.next-step .plain');
  await visit('screen-results', '.podium', `r/${ana.code}/screen`);
  await visit('word-review', '.guess-notes', `r/${ana.code}/rounds/1`);
};

const inKorean: Tour = async (...tour) => {
  const { ana, visit, visitDialog, seatPlayers } = await roomHostedByAna(...tour);
  await ana.send('configure', { settings: { language: 'ko' } });
  const [ben, minji] = await seatPlayers(NAMES.slice(0, 2));
  await ana.send('start');
  // Neither is ever an answer, so the round goes on whatever the day's word is.
  await ana.play('국밥', '강산');
  await ben.play('강산');
  await minji.play('국밥');
  await visit('korean-race', '.keyboard', `r/${ana.code}`);
  await visitDialog('korean-help', `${HEADER_BUTTON} >> nth=1`);
  await ana.send('end');
  await visit('korean-review', '.guess-notes', `r/${ana.code}/rounds/1`);
  await ana.host({ language: 'ko', pace: 'turns' });
  const [second] = await seatPlayers(NAMES.slice(0, 1));
  await ana.send('start');
  await ana.play('국밥');
  await second.play('강산');
  await visit('korean-turns', '.turn-log', `r/${ana.code}`);
};

const PASTED = ['Week 12', 'refrigerator\t냉장고', 'ice cream\t아이스크림', 'ox\t황소'].join('\n');

const myWords: Tour = async (...tour) => {
  const { ana, page, visit, seatPlayers } = await roomHostedByAna(...tour);
  await ana.send('configure', { settings: { word: 'list', hints: true } });
  const rivals = await seatPlayers(NAMES.slice(0, 3));
  await visit('list-lobby', '.next-step .primary', `r/${ana.code}`);
  await page.locator('.next-step .primary').click();
  await page.locator('textarea').fill(PASTED);
  await page.locator('dialog .primary').click();
  await visit('list-report', '.list-skipped');
  await page.locator('.list-save .primary').click();
  await page.locator('.field .button').click();
  await page.locator('dialog .row .button').last().click();
  await visit('list-sources', '.saved-lists');
  await ana.send('start');
  await ana.play('relationship');
  await visit('list-play', '.keyboard');
  await rivals[0].play('registration', 'refrigerator');
  await rivals[1].play('refrigerator');
  await ana.send('end');
  await visit('list-results', '.meaning');
  await visit('screen-meaning', '.meaning', `r/${ana.code}/screen`);
};

const friendsWords: Tour = async (...tour) => {
  const { ana, page, visit, seatPlayers } = await roomHostedByAna(...tour);
  await ana.send('configure', { settings: { word: 'set', rounds: 2, pauseSeconds: 120 } });
  const [ben, minji] = await seatPlayers(NAMES.slice(0, 2));
  await page.goto(`r/${ana.code}`);
  await page.locator('.word-form input').first().fill('떡볶이');
  await visit('set-lobby', '.tile-preview');
  await ana.send('setWord', { word: '떡볶이', hint: '학교 끝나고 맨날 먹던 거' });
  await ben.send('setWord', { word: 'cat', hint: '맨날 내 키보드 위에서 자는 애' });
  await visit('screen-set-lobby', '.word-ready', `r/${ana.code}/screen`);
  await ana.send('start');
  await ben.play('닭강정');
  await minji.play('곱창찜', '떡볶이');
  await visit('screen-set-word', '.clue');
  await visit('set-watching', '.board-card', `r/${ana.code}`);
  await ben.play('떡볶이');
  await visit('set-results', '.podium');
  await ana.send('start');
  await visit('set-play', '.keyboard');
};

const takingTurns: Tour = async (...tour) => {
  const { ana, visit, seatPlayers, visitAsStranger } = await roomHostedByAna(...tour);
  const [ben, minji] = await seatPlayers(NAMES.slice(0, 2));
  await ana.send('configure', {
    settings: { pace: 'turns', word: 'random', turnSeconds: 600, rounds: 1 },
  });
  await ana.send('start');
  await ana.play('crane');
  await ben.play('hello');
  await minji.play('balsa');
  await visit('word-turns', '.my-turn', `r/${ana.code}`);
  const late = await visitAsStranger('screen-turns', '.turn-log', `r/${ana.code}/screen`);
  await late.goto(`r/${ana.code}`);
  await enterName(late, 'Late');
  await expect(late.locator('.own-status')).toBeVisible();
  await tour[2](late, 'waiting-for-next-round');
  await ana.play(ANSWER);
  await visit('series-final', '.podium');
  await ana.send('configure', { settings: { countdownSeconds: 10 } });
  await ana.send('start');
  await visit('countdown', '.countdown');
};

const glassBridge: Tour = async (...tour) => {
  const { ana, visit, visitDialog, seatPlayers, visitAsStranger } = await roomHostedByAna(...tour);
  const rivals = await seatPlayers(NAMES.slice(0, 3));
  await ana.send('configure', { settings: { game: 'bridge', pace: 'race', bridgeLength: 12 } });
  await ana.send('start');
  const way = await rivals[0].walkTo(5);
  await rivals[1].play(way[0], way[1], otherLane(way[2]));
  await ana.play(...way.slice(0, 3));
  await visit('bridge-play', '.strip', `r/${ana.code}`);
  await visitDialog('bridge-help', `${HEADER_BUTTON} >> nth=1`);
  await ana.play(otherLane(way[3]));
  await visit('bridge-fallen', '.retry');
  await visitAsStranger('bridge-watch', '.strip');
  await ana.walkTo(12);
  await visit('screen-bridge', '.strip', `r/${ana.code}/screen`);
  await ana.send('end');
  await visit('bridge-results', '.finale canvas', `r/${ana.code}`);
  await visit('bridge-review', 'article', `r/${ana.code}/rounds/1`);
};

const survival: Tour = async (...tour) => {
  const { ana, visit, visitDialog, seatPlayers } = await roomHostedByAna(...tour);
  const [ben, minji] = await seatPlayers(NAMES.slice(0, 2));
  await ana.send('configure', { settings: { game: 'bridge', pace: 'survival' } });
  await ana.send('start');
  await visit('survival-start', '.strip', `r/${ana.code}`);
  await Promise.all([ana.play('U'), ben.play('D'), minji.play('W')]);
  await visit('survival-reveal', '.scene-caption span');
  await visitDialog('survival-help', `${HEADER_BUTTON} >> nth=1`);
  await visit('screen-survival', '.strip', `r/${ana.code}/screen`);
  await ana.send('end');
  await visit('screen-survival-results', '.finale canvas');
  await visit('survival-results', '.finale canvas', `r/${ana.code}`);
  await visit('survival-review', 'article', `r/${ana.code}/rounds/1`);
  await ana.host({ game: 'bridge', pace: 'race', bridgeLength: 3 });
  await seatPlayers([]);
  await ana.send('start');
  await ana.walkTo(3);
  await visit('bridge-alone', '.stars', `r/${ana.code}`);
};

const crowds: Tour = async (...tour) => {
  const { ana, page, visit, visitDialog, seatPlayers } = await roomHostedByAna(...tour);
  await ana.host({ club: true });
  const [ben] = await seatPlayers(NAMES.slice(0, 2));
  await ben.play('crane', 'flock', ANSWER);
  await ana.play('balsa', ANSWER);
  await visit('club', '.club-table', `r/${ana.code}`);
  await visitDialog('transfer', '.club .row.fill > button >> nth=-1');
  await ana.host({ maxPlayers: 100 });
  const pupils = await seatPlayers(pupilNames(39));
  await ana.send('start');
  await Promise.all(
    pupils.map((pupil, index) =>
      pupil.play(...['hello', 'moist', 'flock', ANSWER].slice(0, index % 5)),
    ),
  );
  await page.goto(`r/${ana.code}/screen`);
  await visit('screen-crowd', '.compact li');
};

const audience: Tour = async (...tour) => {
  const { ana, page, visit, seatPlayers, visitAsStranger } = await roomHostedByAna(...tour);
  await ana.send('configure', {
    settings: { audienceSees: 'moves', word: 'random', voteSeconds: 120 },
  });
  const [ben] = await seatPlayers(NAMES.slice(0, 3));
  await ana.send('start');
  await ben.play('crane', 'flock');
  const viewer = await visitAsStranger('watch-letters', '.words-left');
  await viewer.locator('.follow').nth(1).click();
  await tour[2](viewer, 'following');
  await ana.send('end');

  await ana.send('configure', { settings: { audienceSees: 'rivals' } });
  await ana.send('addAudience');
  await ana.send('start');
  await typeWord(viewer, 'crane');
  await expect(viewer.locator('.ballot li')).toBeVisible();
  await tour[2](viewer, 'voting');
  await visit('screen-votes', '.ballot li', `r/${ana.code}/screen`);
  await visit('overlay', '.stage-card', `r/${ana.code}/overlay`);
  await visit('overlay-votes', '.ballot li', `r/${ana.code}/overlay?show=votes&code=1`);
  await visit('overlay-standings', '.leaderboard li', `r/${ana.code}/overlay?show=standings`);
  const purposes = JSON.stringify({ [ana.code]: 'stream' });
  await page.evaluate((value) => localStorage.setItem('tilerace.purposes', value), purposes);
  await page.goto(`r/${ana.code}`);
  await page.locator('.code-chip').click();
  await page.locator('dialog .row > :last-child').click();
  await visit('overlay-link', 'dialog dialog .choice');
};

export const tours = {
  ...dailyTours,
  gettingIn,
  hiddenWord,
  inKorean,
  myWords,
  friendsWords,
  takingTurns,
  glassBridge,
  survival,
  crowds,
  audience,
  lesson,
};

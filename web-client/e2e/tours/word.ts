import { typeWord } from '../support/actions';
import { FaultyNetwork } from '../support/faultyNetwork';
import { expect } from '../support/fixtures';
import { ANSWER } from '../support/server';
import { HEADER_BUTTON, NAMES, roomHostedByAna, type Tour } from './tour';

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
  await visitDialog('settings', '.next-step .plain >> nth=-1');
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

const PASTED = ['Week 12', 'refrigerator\t냉장고', '4k\t초고화질', 'I\t나'].join('\n');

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
  await page.locator('.chosen-mode .row > :last-child').click();
  await page.locator('.field .button').click();
  await page.locator('main dialog .row .button').last().click();
  await visit('list-sources', '.saved-lists');
  await ana.send('start');
  await ana.play('relationship');
  await visit('list-play', '.keyboard');
  await rivals[0].play('registration', 'refrigerator');
  await rivals[1].play('refrigerator');
  await ana.send('end');
  await visit('list-results', '.meaning');
  await visit('screen-meaning', '.meaning', `r/${ana.code}/screen`);
  await visit('teach', '.teach-rows .button', 'teach');
  await page.locator('.teach-rows .row .button').last().click();
  await visit('teach-homework', 'dialog select');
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
  await visit('screen-set-lobby', '.ready-mark', `r/${ana.code}/screen`);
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

const battle: Tour = async (...tour) => {
  const { ana, visit, seatPlayers } = await roomHostedByAna(...tour);
  const [ben] = await seatPlayers(NAMES.slice(0, 4));
  await ana.send('configure', { settings: { pace: 'battle', word: 'list', lifeSeconds: 60 } });
  await ana.putWords('apple,사과');
  await ana.send('start');
  await ana.play('apple', 'apart');
  await ben.play('apple', 'apple', 'apple', 'apple');
  await visit('screen-battle', '.ring', `r/${ana.code}/screen`);
  await visit('battle-play', '.fight', `r/${ana.code}`);
  await ana.send('end');
  await visit('battle-results', '.knockouts');
};

export const wordTours = { battle, hiddenWord, inKorean, myWords, friendsWords };

import { audienceOf } from '../../src/protocol/room';
import { enterName, pupilNames, typeWord } from '../support/actions';
import { expect } from '../support/fixtures';
import { ANSWER } from '../support/server';
import { HEADER_BUTTON, NAMES, roomHostedByAna, type Tour } from './tour';

const gettingIn: Tour = async (...tour) => {
  const { ana, page, visit, visitDialog, seatPlayers, visitAsStranger } = await roomHostedByAna(
    ...tour,
  );
  await visit('lobby-new', '.join', `r/${ana.code}`);
  await seatPlayers(NAMES.slice(0, 3));
  await ana.send('addBot', { skill: 'hard' });
  await visit('lobby-host', '.seats li:nth-child(5)');
  await page.locator('.chosen-mode .button').first().click();
  await visit('modes', '.mode-cards');
  await page.keyboard.press('Escape');
  await page.locator('.chosen-mode .row > :last-child').click();
  await page.locator('dialog summary').click();
  await visit('lobby-settings', 'dialog details[open]');
  await page.keyboard.press('Escape');
  await visitDialog('preferences', `${HEADER_BUTTON} >> nth=2`);
  await visitDialog('manage', '.seats .icon-button >> nth=0');
  const guest = await visitAsStranger('lobby-guest', '.join');
  await enterName(guest, 'Kim');
  await ana.until(({ seats }) => seats.length === 6);
  await ana.send('kick', { player: ana.room.seats[5].id });
  await expect(guest.locator('.join .icon')).toBeVisible();
  await tour[2](guest, 'removed');
  await page.locator(HEADER_BUTTON).first().click();
  await page.locator('details:has(.former) > summary').click();
  await visit('former-players', '.former li');
  await page.keyboard.press('Escape');
  await ana.send('configure', { settings: { maxPlayers: 5, seating: 'invite' } });
  await visitAsStranger('full', '.join .icon');
  await visitDialog('invite', '.code-chip');
  await visit('screen-lobby', '.screen-seats li', `r/${ana.code}/screen`);
  await visit('home', '.room-entry', '');
  await visitDialog('any-time', '.friends-card > .quiet');
  await visit('no-such-room', '.notice .button', 'r/ZZZZZZ');
  await page.route('**/assets/ReportPage-*.js', (route) => route.fulfill({ status: 404 }));
  await visit('broken-page', '.notice button', `r/${ana.code}/report`);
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
  await expect(viewer.locator('.join-vote')).toBeVisible();
  await tour[2](viewer, 'awaiting-vote');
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
  await page.locator('dialog .row > :nth-last-child(2)').click();
  await visit('overlay-link', 'dialog dialog .choice');

  await ana.send('end');
  await ana.send('remove', { player: audienceOf(ana.room.seats)?.id, force: true });
  await ana.send('configure', { settings: { pace: 'chat', word: 'random' } });
  await ana.send('start');
  await ana.send('vote', { move: 'crane' });
  await visit('chat-plays', '.chat-rows li', `r/${ana.code}`);
  await visit('chat-overlay', '.chat-rows li', `r/${ana.code}/overlay`);
};

export const roomTours = { gettingIn, takingTurns, crowds, audience };

import { readFile } from 'node:fs/promises';
import {
  button,
  choose,
  enterName,
  guess,
  heading,
  inSettings,
  roomCodeOf,
} from '../support/actions';
import { expect, PHONE, test } from '../support/fixtures';

const MEANINGS: Record<string, string> = { harvest: '수확', river: '강' };
const PUPILS = 28;

test('a teacher runs a lesson from a phone, keeps its results, and starts the next class', async ({
  guests,
}) => {
  const teacher = await guests.device(PHONE);
  await teacher.goto('');
  await button(teacher, 'Teach with your words').click();
  await button(teacher, 'Add a list').click();
  const list = Object.entries(MEANINGS).map((cells) => cells.join('\t'));
  await teacher.getByLabel('Paste your words').fill(list.join('\n'));
  await button(teacher, 'Preview').click();
  await button(teacher, /^Save \d+ words/).click();
  await button(teacher, 'Live lesson').click();
  await button(teacher, 'Anyone with the link').click();
  await button(teacher, 'Settings').click();
  await expect(teacher.getByRole('radio', { name: 'Class' })).toBeChecked();
  await expect(teacher.getByLabel('Meaning as a hint')).toBeChecked();
  await teacher.getByLabel('Teams', { exact: false }).first().selectOption('2 teams');
  await teacher.getByLabel('Rounds', { exact: true }).selectOption('2 rounds');
  await teacher.getByText('More settings').click();
  await teacher.getByLabel('Countdown').selectOption('Off');
  await teacher.getByLabel('Time for a round').selectOption('10 minutes');
  await teacher.getByLabel('Break between rounds').selectOption('2 minutes');
  await button(teacher, 'Done').click();

  const code = roomCodeOf(teacher);
  const pupils = [];
  for (let seat = 1; seat <= PUPILS; seat++)
    pupils.push(await guests.rival(code, seat === 1 ? 'Stinky' : `학생 ${seat}`));
  const [stinky, second, third] = pupils;
  const mina = await guests.device(PHONE);
  const screen = await guests.device({ viewport: { width: 1920, height: 1080 } });
  await Promise.all([mina.goto(`r/${code}`), screen.goto(`r/${code}/screen`)]);
  await enterName(mina, 'MrSh1thead');
  await expect(mina.locator('.problem')).toContainText('rude words');
  await enterName(mina, '=Mina');
  await button(teacher, 'Shuffle the teams').click();
  await second.until((room) => room.seats.some((seat, index) => seat.team !== (index % 2) + 1));
  const teamOf = (id: string) => second.room.seats.find((seat) => seat.id === id)?.team;
  const before = teamOf(second.id);
  // Naming the team waits until the teacher's page, too, has seen the shuffle.
  await button(teacher, `학생 2: move to the ${before === 1 ? 'Blue' : 'Red'} team`).click();
  await second.until(() => teamOf(second.id) !== before);
  const winners = pupils.filter(({ id }) => teamOf(id) === 1 && id !== stinky.id);
  const secret = () =>
    Object.keys(MEANINGS).find((word) => MEANINGS[word] === second.room.round?.puzzle?.hint) ?? '';

  await button(teacher, 'Start the game').click();
  const desk = teacher.getByRole('region', { name: 'Host’s desk' });
  await button(desk, 'Lock the seats').click();
  await expect(guests.rival(code, 'Late')).rejects.toThrow('locked');
  const first = secret();
  await stinky.play(first);
  for (const pupil of winners) await pupil.play(first);
  await expect(desk.locator('.solved summary')).toHaveText(`${winners.length + 1} Solved`);
  await expect(screen.locator('.team-bars .team-1 b')).not.toHaveText('0');

  await mina.keyboard.type(first.slice(0, 2));
  await button(desk, 'Pause').click();
  await expect(mina.locator('.pause-cover')).toBeVisible();
  await expect(heading(screen)).toHaveText('Paused');
  await mina.keyboard.type(`${first.slice(2)}\n`);
  await desk.locator('.solved summary').click();
  await button(desk, 'Stinky').click();
  await button(teacher, 'Remove from the room').click();
  await stinky.until((room) => room.seats[0].kicked);
  await button(desk, 'Resume').click();
  await expect(heading(screen)).not.toHaveText('Paused');
  // Asked once, since a call that named him would go by itself after a while.
  expect(await screen.getByText('Stinky').count()).toBe(0);
  await expect(desk.locator('.solved summary')).toHaveText(`${winners.length + 1} Solved`);
  await second.until((room) => room.seats.at(-1)?.board?.status === 'solved');
  await button(desk, 'End and reveal').click();
  await button(teacher.getByRole('dialog'), 'End and reveal').click();
  await expect(screen.locator('.meaning')).toHaveText(MEANINGS[first]);

  await teacher.locator('.next-step .primary').click();
  await second.until((room) => room.round?.number === 2);
  const last = secret();
  await guess(mina, 'z'.repeat(last.length));
  await expect(teacher.locator('main')).not.toContainText(last);
  await button(desk, 'Show the word and the guesses').click();
  await expect(desk.locator('.desk-answer')).toContainText(new RegExp(`${last}.*=Minazzzzz`));
  for (const pupil of winners.slice(0, 3)) await pupil.play(last);
  const absent =
    pupils.find((pupil) => pupil !== stinky && pupil !== second && teamOf(pupil.id) === 2) ?? third;
  await absent.disconnect();
  await expect(desk.locator('.offline .desk-name')).toHaveCount(1);
  await button(desk, 'End and reveal').click();
  await button(teacher.getByRole('dialog'), 'End and reveal').click();
  await expect(heading(screen)).toHaveText('Red team wins!');
  await expect(screen.locator('.team-podium li').first()).toContainText('Red team');

  await button(desk, 'Next class').click();
  await button(teacher.getByRole('dialog'), 'Next class').click();
  await expect(screen.locator('.screen-lobby')).toBeVisible();
  const newcomer = await guests.rival(code, '학생 2');
  expect(newcomer.room.seats).toHaveLength(1);
  expect(newcomer.room.words?.listLeft).toBe(2);
  expect(newcomer.room.settings).toMatchObject({ teams: 2, rounds: 2, word: 'list' });

  await teacher.getByRole('link', { name: 'Report' }).click();
  await expect(teacher.getByText(/^Class 1 · .* · 28 players$/)).toBeVisible();
  await expect(teacher.locator('.hardest b')).toHaveText([last, first]);
  await expect(teacher.locator('.report-table tbody tr')).toHaveCount(PUPILS);
  await expect(teacher.getByRole('row', { name: /=Mina/ }).locator('td').first()).toHaveText('50%');
  const download = async (label: string) => {
    const [file] = await Promise.all([
      teacher.waitForEvent('download'),
      button(teacher, label).click(),
    ]);
    return readFile(await file.path(), 'utf8');
  };
  const totals = await download('Download totals');
  expect(totals.trim().split('\r\n')).toHaveLength(1 + PUPILS);
  expect(totals).toMatch(/^"'=Mina","(Red|Blue) team",50,2,1,1,\d+,1,"X"\r$/m);
  const csv = await download('Download every round');
  expect(csv).toMatch(/^\ufeffround,started,game,solution,player,team,/);
  expect(csv.trim().split('\r\n')).toHaveLength(1 + (PUPILS + 1) + PUPILS);
  expect(csv).toMatch(/,'=Mina,.*,1,(Red|Blue) team/);
  expect(csv).toContain(',학생 28,');
  expect(csv).not.toContain('Stinky');
});

test('the host renames a player, removes one who has left, and undoes that', async ({ guests }) => {
  const host = await guests.host();
  const [silly, gone] = [
    await guests.rival(host.code, 'Silly'),
    await guests.rival(host.code, 'Gone'),
  ];
  const teacher = await guests.device({ as: host, ...PHONE });
  await teacher.goto(`r/${host.code}`);
  await inSettings(teacher, () => choose(teacher, 'Class'));
  await host.until((room) => room.settings.familyFriendly);

  await button(teacher, 'Manage Silly').click();
  await teacher.getByLabel('New name').fill('Sam');
  await button(teacher.getByRole('dialog'), 'Rename').click();
  await host.until((room) => room.seats[0].name === 'Sam');
  await expect(silly.send('join', { name: 'Silly' })).rejects.toThrow('host gave you');

  await gone.send('leave');
  await button(teacher, 'Players and standings').click();
  await teacher.getByText('Left or removed (1)').click();
  await button(teacher, 'Gone: Remove from the room').click();
  await expect(button(teacher, 'Gone: Let back in')).toBeVisible();
  await expect(gone.send('join', { name: 'Gone' })).rejects.toThrow('removed you');
  await button(teacher, 'Gone: Let back in').click();
  await expect(button(teacher, 'Gone: Remove from the room')).toBeVisible();
  await gone.send('join', { name: 'Gone' });
});

test('a teacher who plays starts the next class, which counts from round 1 and is by invitation again', async ({
  guests,
}) => {
  const host = await guests.host({ familyFriendly: true, word: 'random' });
  await host.send('join', { name: 'Teacher' });
  const ana = await guests.rival(host.code, 'Ana');
  await host.send('configure', { settings: { seating: 'invite' } });
  await host.send('configure', { settings: { seating: 'locked' } });
  await host.send('start');
  const pupil = await guests.device({ as: ana, ...PHONE });
  await pupil.goto(`r/${host.code}`);
  await expect(pupil.locator('.own-board')).toBeVisible();
  await host.send('kick', { player: ana.id });
  await expect(pupil.getByRole('alert').first()).toContainText('The host has removed you');
  await host.send('unkick', { player: ana.id });
  await expect(pupil.getByRole('alert').first()).toContainText('let you back in');
  await host.send('end');

  const teacher = await guests.device({ as: host, ...PHONE });
  await teacher.goto(`r/${host.code}`);
  await button(teacher, 'Next class').click();
  await button(teacher.getByRole('dialog'), 'Next class').click();
  await host.until(({ settings }) => settings.seating === 'invite');
  await host.send('start');
  await expect(teacher.locator('.round-bar')).toContainText('Round 1');
  await teacher.goto(`r/${host.code}/rounds/1`);
  await expect(teacher.locator('.replay')).toContainText('Ana');
});

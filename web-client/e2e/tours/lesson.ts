import { expect, type Page } from '@playwright/test';
import { pupilNames } from '../support/actions';
import type { Guests } from '../support/fixtures';

/** A class in teams, from the lobby to the report. */
export async function lesson(
  guests: Guests,
  locale: string,
  look: (page: Page, name: string) => Promise<void>,
) {
  const host = await guests.host({
    word: 'list',
    hints: true,
    teams: 4,
    rounds: 1,
    familyFriendly: true,
    roundSeconds: 600,
  });
  await host.putWords('수확\t익은 곡식을 거두어들임');
  const pupils = [];
  for (const name of pupilNames(12)) pupils.push(await guests.rival(host.code, name));
  const teacher = await guests.device({ as: host, locale });
  const pupil = await guests.device({ as: pupils[11], locale });
  const screen = await guests.device({ locale });
  const visit = async (page: Page, name: string, selector: string) => {
    await expect(page.locator(selector).first()).toBeVisible();
    await look(page, `lesson-${name}`);
  };
  await Promise.all([
    teacher.goto(`r/${host.code}`),
    pupil.goto(`r/${host.code}`),
    screen.goto(`r/${host.code}/screen`),
  ]);
  await visit(teacher, 'lobby', '.shuffle-teams');

  await host.send('start');
  for (const solver of pupils.slice(0, 7)) await solver.play('간식', '수확');
  await host.send('kick', { player: pupils[0].id });
  await pupils[8].disconnect();
  await visit(teacher, 'desk', '.desk-group.offline');
  await visit(screen, 'team-bars', '.team-bars');
  await teacher.locator('.offline .desk-name').click();
  await visit(teacher, 'manage', 'dialog[open]');
  await teacher.keyboard.press('Escape');
  await host.send('pause');
  await visit(pupil, 'paused', '.pause-cover');

  await host.send('end');
  await visit(screen, 'team-podium', '.team-podium');
  await visit(teacher, 'results', '.team-podium');
  await teacher.goto(`r/${host.code}/report`);
  await visit(teacher, 'report', '.report-table');
}

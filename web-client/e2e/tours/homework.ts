import { expect, type Page } from '@playwright/test';
import { pupilNames } from '../support/actions';
import type { Guests } from '../support/fixtures';

/** Homework, from the PIN to the marks. */
export async function homework(
  guests: Guests,
  locale: string,
  look: (page: Page, name: string) => Promise<void>,
) {
  const host = await guests.host({
    challenge: true,
    rivalsSee: 'nothing',
    word: 'list',
    wordCount: 2,
    hints: true,
  });
  await host.putWords('harbor\t항구\nmeadow\t초원');
  await host.putRoster(
    Object.fromEntries(pupilNames(4).map((name, index) => [name, `AAAAA${index + 2}`])),
  );
  await host.send('start');
  const [teacher, pupil] = [
    await guests.device({ as: host, locale }),
    await guests.device({ locale }),
  ];
  const visit = async (page: Page, name: string, selector: string) => {
    await expect(page.locator(selector).first()).toBeVisible();
    await look(page, `homework-${name}`);
  };

  await Promise.all([teacher.goto(`r/${host.code}`), pupil.goto(`r/${host.code}`)]);
  await visit(pupil, 'pin', 'input.pin');
  await pupil.locator('input.pin').fill('AAAAA2');
  await pupil.keyboard.press('Enter');
  await expect(pupil.locator('progress')).toBeVisible();
  await visit(teacher, 'marks', '.report-table');
  await host.send('end');
  await visit(pupil, 'result', '.homework-result');
}

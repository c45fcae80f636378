import { heading, pupilNames } from '../support/actions';
import { expect, SMALL_PHONE, test } from '../support/fixtures';

const MEANINGS: Record<string, string> = { 사과: 'apple', 레몬: 'lemon' };

test('a pupil is told their team and their own place, and the last word of a list ends on the totals', async ({
  guests,
}) => {
  const teacher = await guests.host({ word: 'list', hints: true, teams: 2 });
  await teacher.putWords('apple\t사과\nlemon\t레몬');
  const pupils = [];
  for (const name of pupilNames(5)) pupils.push(await guests.rival(teacher.code, name));
  const last = await guests.device({ as: pupils[4], ...SMALL_PHONE });
  await last.goto(`r/${teacher.code}`);
  await expect(last.getByText('You are in the Red team')).toBeInViewport();

  for (const [number, headline, own] of [
    [1, 'Pupil 1 wins!', 'You: 5th · 1/6 · Red team'],
    [2, '2 teams share the win!', 'You: 5th · 2 pts · Red team'],
  ] as const) {
    await teacher.send('start');
    await teacher.until(({ round }) => round?.number === number);
    const word = MEANINGS[teacher.room.round?.puzzle?.hint ?? ''];
    for (const pupil of pupils) await pupil.play(word);

    await expect(heading(last)).toHaveText(headline);
    await expect(last.getByText(own)).toBeInViewport();
  }
  await expect(last.getByText('Final standings')).toBeVisible();
});

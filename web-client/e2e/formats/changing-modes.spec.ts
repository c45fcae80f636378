import { button, chooseMode } from '../support/actions';
import { expect, test } from '../support/fixtures';

test('a room with a list goes from a Battle at the desk to a game night, and on to a stream', async ({
  guests,
}) => {
  const host = await guests.host({ word: 'list' });
  await host.putWords('apple\ngrape');
  const ben = await guests.rival(host.code, 'Ben');
  await guests.rival(host.code, 'Cy');
  const page = await guests.device({ as: host });
  await page.goto(`r/${host.code}`);

  await chooseMode(page, 'Hidden Word', 'Battle');
  await host.send('start');
  await ben.play('zzzzz');
  await button(page, 'Show the word and the guesses').click();
  await expect(page.locator('.desk-answer')).toContainText(['zzzzz']);
  await host.send('end');
  await host.send('configure', { settings: { word: 'random' } });

  await button(page, 'Change game').click();
  await button(page.getByRole('dialog'), /^Game night/).click();
  await host.until(({ settings }) => settings.playlist !== undefined);
  // With no source of its own, it follows the room back to the list.
  expect(host.room.settings.playlist?.at(-1)).toMatchObject({ pace: 'battle' });
  expect(host.room.settings.playlist?.at(-1)).not.toHaveProperty('word');

  await page.locator('.code-chip').click();
  await button(page, 'Set up a stream').click();
  await page.getByRole('radio', { name: 'Streamer against chat' }).click();
  await host.until(({ seats }) => seats.some(({ audience }) => audience));
  expect(host.room.settings.playlist).toBeUndefined();
});

import { button, choose, draftRow, inSettings, ownRows } from '../support/actions';
import { expect, SMALL_PHONE, test } from '../support/fixtures';

test('a Spanish phrase with accents is typed with dead keys, and fits a small phone', async ({
  guests,
}) => {
  const host = await guests.host({ word: 'set' });
  const teacher = await guests.device({ as: host });
  await teacher.goto(`r/${host.code}`);
  await inSettings(teacher, async () => {
    await teacher.getByLabel('Language of the words').selectOption('es');
    await teacher.getByLabel('Accents count').check();
  });
  await host.until(({ settings }) => 'accents' in settings && settings.accents);
  const ana = await guests.device({ as: await guests.rival(host.code, 'Ana'), ...SMALL_PHONE });
  await host.send('setWord', { word: '¿Cuántos años tienes tú?' });
  await host.send('start');
  await ana.goto(`r/${host.code}`);

  await expect(draftRow(ana).locator('.tile-line')).toHaveCount(2);
  for (const part of [ana.locator('.own-board .word-grid'), ana.locator('.keyboard')])
    await expect(part).toBeInViewport({ ratio: 1 });
  await ana.keyboard.type('cu');
  const devtools = await ana.context().newCDPSession(ana);
  await devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Dead', code: 'Quote' });
  await devtools.send('Input.imeSetComposition', { text: '´', selectionStart: 1, selectionEnd: 1 });
  await devtools.send('Input.insertText', { text: 'á' });
  await ana.keyboard.type('ntos años tienes tu\n');
  await expect(ownRows(ana).locator('.correct')).toHaveCount(18);
  await ana.keyboard.type('cuántos años tienes t');
  await button(ana, 'Ú').tap();
  await ana.keyboard.press('Enter');
  await expect(teacher.locator('.solution-spelling')).toHaveText('¿Cuántos años tienes tú?');

  await inSettings(teacher, async () => {
    await teacher.getByLabel('Language of the words').selectOption('ru');
    await choose(teacher, 'Random');
    await choose(teacher, 'Spanish words');
  });
  await host.until(({ settings }) => settings.language === 'es');
  await host.send('start');
  await expect(button(ana, 'Ú')).toHaveCount(0);
  await expect(draftRow(ana).locator('.tile')).toHaveCount(5);
  await ana.keyboard.type('niños\n');
  await expect(ownRows(ana)).toHaveText('niños');
});

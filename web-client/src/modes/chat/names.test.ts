import { expect, test } from 'vitest';
import { loadLanguage } from '../../i18n/texts';
import { nameOfGuest, serversName, shownName } from './names';

test('made-up names are in the reader’s language, and the owner is the streamer', async () => {
  await loadLanguage('ko');
  const names = [nameOfGuest('g12l64-'), nameOfGuest('g12abcd'), 'Viewer 42', 'Guest of honour'];
  expect(names.map((name) => shownName(name, 'g12l64-'))).toEqual([
    '스트리머',
    '손님 abcd',
    '시청자 42',
    'Guest of honour',
  ]);
});

test('a translated name can be banned once it has left the board', async () => {
  await loadLanguage('es');
  const typed = ['espectador 42', 'Visitante aB_d', 'Streamer', 'Íñigo 42'];
  expect(typed.map((name) => serversName(name, 'g12l64-'))).toEqual([
    'Viewer 42',
    'Guest aB_d',
    'Guest l64-',
    'Íñigo 42',
  ]);
});

import { expect, test } from 'vitest';
import { loadLanguage } from '../../i18n/texts';
import { rememberedName } from '../../state/name';
import { hostName, isDefaultName, nameWithoutAsking } from './defaultName';

test('a default name is known as one after a change of language, unless it was chosen', async () => {
  await loadLanguage('ko');
  const seated = nameWithoutAsking();
  await loadLanguage('en');

  expect([seated, isDefaultName(seated), isDefaultName('Ana')]).toEqual(['플레이어', true, false]);

  rememberedName.write('Ana');
  expect(isDefaultName(seated), 'a seat taken before the name was chosen').toBe(true);

  rememberedName.write('Player');
  expect(isDefaultName('Player')).toBe(false);
});

test.each([
  [{ name: 'Ana' }, 'Ana'],
  [{ name: 'Ana', left: true }, undefined],
  [{ name: 'Player' }, undefined],
  [{ name: '플레이어' }, undefined],
])('a host with the seat %j is called %s', (seat, called) => {
  expect(hostName({ host: 'a', seats: [{ id: 'a', score: 0, ...seat }] })).toBe(called);
});

import { expect, test } from 'vitest';
import { rememberedName } from '../state/name';
import { prefer } from '../state/preferences';
import { isDefaultName, nameWithoutAsking } from './defaultName';

test('a default name is known as one after a change of language, until a name is chosen', () => {
  prefer({ language: 'ko' });
  const seated = nameWithoutAsking();
  prefer({ language: 'en' });

  expect([seated, isDefaultName(seated), isDefaultName('Ana')]).toEqual(['플레이어', true, false]);

  rememberedName.write('Player');
  expect(isDefaultName('Player')).toBe(false);
});

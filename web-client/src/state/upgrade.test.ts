import { afterEach, expect, test, vi } from 'vitest';
import { upgradeStorage } from './upgrade';

/** Stubs the device's storage, and returns a function that reads all of it. */
function storageWith(values: Record<string, unknown>) {
  const items = new Map(
    Object.entries(values).map(([name, value]) => [`tilerace.${name}`, JSON.stringify(value)]),
  );
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => items.set(key, value),
    removeItem: (key: string) => items.delete(key),
  });
  return () =>
    Object.fromEntries(
      [...items].map(([key, value]) => [key.replace('tilerace.', ''), JSON.parse(value)]),
    );
}

afterEach(() => vi.unstubAllGlobals());

test('format 1 keeps its invitation, its language and its other choices', () => {
  const stored = storageWith({
    invitation: { code: 'AAAAAA', key: 'old' },
    invitations: [{ code: 'BBBBBB', key: 'new' }],
    preferences: { language: 'ko', sound: true },
    lastDaily: '2026-01-01',
    dailies: { '2026-01-01 wordle en 5': { code: 'CCCCCC' } },
    name: 'Ana',
  });
  upgradeStorage();
  expect(stored()).toEqual({
    format: 2,
    invitations: [
      { code: 'BBBBBB', key: 'new' },
      { code: 'AAAAAA', key: 'old' },
    ],
    dailies: { '2026-01-01 wordle-en-5': { code: 'CCCCCC' } },
    language: 'ko',
    preferences: { sound: true },
    name: 'Ana',
  });
});

test('a later invitation to the same room wins', () => {
  const invitations = [{ code: 'AAAAAA', key: 'new' }];
  const stored = storageWith({ invitation: { code: 'AAAAAA', key: 'old' }, invitations });
  upgradeStorage();
  expect(stored()).toEqual({ format: 2, invitations });
});

test('it runs once', () => {
  const current = { format: 2, language: 'en', preferences: { language: 'ko' } };
  const stored = storageWith(current);
  upgradeStorage();
  expect(stored()).toEqual(current);
});

test('blocked storage does not stop the page', () => {
  vi.stubGlobal('localStorage', undefined);
  expect(upgradeStorage).not.toThrow();
});

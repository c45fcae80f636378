import { afterEach, expect, test, vi } from 'vitest';
import { dateIn, formatClock, formatDate, formatDuration, formatZone, zonesByName } from './format';
import { loadLanguage, t } from './texts';

afterEach(() => {
  vi.unstubAllEnvs();
});

test.each(['America/Los_Angeles', 'Pacific/Kiritimati'])(
  'a daily date does not shift in %s',
  (zone) => {
    vi.stubEnv('TZ', zone);
    expect(formatDate('2022-03-14')).toBe('Mar 14');
  },
);

test('half past midnight in New York, just after the clocks changed, is the new day', () => {
  expect(dateIn('America/New_York', Date.parse('2022-03-14T00:30-04:00'))).toBe('2022-03-14');
  expect(dateIn('America/New_York', Date.parse('2022-03-13T23:59-04:00'))).toBe('2022-03-13');
});

test('clocks show hours only when there are some', () => {
  expect([0, 30, 600, 3661].map(formatClock)).toEqual(['0:00', '0:30', '10:00', '1:01:01']);
});

test('durations take the largest whole unit, in the current language', async () => {
  expect([45, 90, 120, 3600].map(formatDuration)).toEqual([
    '45 seconds',
    '90 seconds',
    '2 minutes',
    '1 hour',
  ]);
  await loadLanguage('ko');
  expect([45, 120].map(formatDuration)).toEqual(['45초', '2분']);
});

test('places go beyond the podium', () => {
  expect([1, 2, 3, 11, 22, 100].map((place) => t('room.place', { place }))).toEqual([
    '1st',
    '2nd',
    '3rd',
    '11th',
    '22nd',
    '100th',
  ]);
});

test('in Korean no zone has a Latin name', async () => {
  await loadLanguage('ko');
  expect(['Asia/Seoul', 'UTC', 'Etc/GMT-9'].map(formatZone)).toEqual([
    '대한민국 시간',
    '세계시',
    '세계시+9',
  ]);
  expect(zonesByName().map(formatZone).join()).not.toMatch(/[a-z]/i);
});

test('a zone that is named by its offset has the sign that people use', () => {
  const zones = ['Etc/GMT+2', 'Etc/GMT-14', 'America/New_York'];
  expect(zones.map(formatZone)).toEqual(['GMT-2', 'GMT+14', 'New York']);
});

test('in Korean only a zone with no offset is called universal time', async () => {
  await loadLanguage('ko');
  expect(formatZone('Pacific/Honolulu')).not.toBe('세계시');
  expect(formatZone('Etc/GMT+2')).toBe('세계시-2');
});

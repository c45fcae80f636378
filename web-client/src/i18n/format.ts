import { preferences } from '../state/preferences';

const DAY_SECONDS = 86_400;

/** An English count with its noun: "1 try", "3 tries". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

const ENGLISH_COUNTS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const KOREAN_COUNTS = '한 두 세 네 다섯 여섯 일곱 여덟 아홉 열 열한 열두'.split(' ');

/** A small count as a word: "five". */
export function inEnglish(count: number): string {
  return ENGLISH_COUNTS[count - 1] ?? String(count);
}

/** A small count as the word that goes before a Korean counter: "다섯". */
export function inKorean(count: number): string {
  return KOREAN_COUNTS[count - 1] ?? String(count);
}

const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

export function ordinal(place: number): string {
  return place + (SUFFIXES[new Intl.PluralRules('en', { type: 'ordinal' }).select(place)] ?? 'th');
}

/** A calendar date such as 2026-12-25, which must not shift with the device's zone. */
export function formatDate(date: string): string {
  const style = { month: 'short', day: 'numeric', timeZone: 'UTC' } as const;
  return new Date(`${date}T00:00Z`).toLocaleDateString(preferences.value.language, style);
}

const koreanZones = new Map<string, string>();

/** The browser's name for a zone, unless that is in Latin letters, as "HST" is: then its offset. */
function zoneInKorean(timeZone: string): string {
  const named = (timeZoneName: 'shortGeneric' | 'shortOffset') =>
    new Intl.DateTimeFormat('ko', { timeZone, timeZoneName })
      .formatToParts()
      .find(({ type }) => type === 'timeZoneName')?.value ?? '';
  const name = named('shortGeneric');
  if (!/[a-z]/i.test(name)) return name;
  return `세계시${/[+−-][1-9].*/.exec(named('shortOffset'))?.[0] ?? ''}`;
}

/** The zone database counts westward, so its `Etc/GMT+2` is what people call GMT-2. */
function zoneInEnglish(zone: string): string {
  const [, sign, hours] = /^Etc\/GMT([+-])([1-9]\d?)$/.exec(zone) ?? [];
  if (sign) return `GMT${sign === '+' ? '-' : '+'}${hours}`;
  return zone.slice(zone.lastIndexOf('/') + 1).replaceAll('_', ' ');
}

export function formatZone(zone: string): string {
  if (preferences.value.language === 'en') return zoneInEnglish(zone);
  try {
    if (!koreanZones.has(zone)) koreanZones.set(zone, zoneInKorean(zone));
  } catch {
    // The server can know a zone that this browser doesn't.
  }
  return koreanZones.get(zone) ?? zone;
}

/** Every zone, in the order of its name in the current language. */
export function zonesByName(): string[] {
  const { compare } = new Intl.Collator(preferences.value.language);
  return Intl.supportedValuesOf('timeZone').sort((a, b) => compare(formatZone(a), formatZone(b)));
}

export function formatClock(seconds: number): string {
  const padded = (value: number) => String(value).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes % 60)}`;
  return `${head}:${padded(seconds % 60)}`;
}

export function formatDuration(seconds: number): string {
  const [unit, size] =
    seconds % 3600 === 0 ? ['hour', 3600] : seconds % 60 === 0 ? ['minute', 60] : ['second', 1];
  const style = { style: 'unit', unit, unitDisplay: 'long' } as const;
  return (seconds / size).toLocaleString(preferences.value.language, style);
}

export function formatNumber(value: number, digits = 0): string {
  return value.toLocaleString(preferences.value.language, { maximumFractionDigits: digits });
}

/** The calendar date in a zone, in the form 2026-12-25. Without a zone, in the device's. */
export function dateIn(timeZone: string | undefined, time: number): string {
  return new Date(time).toLocaleDateString('sv', { timeZone });
}

/** A day's letter, such as "M". */
export function formatWeekday(date: string): string {
  const style = { weekday: 'narrow', timeZone: 'UTC' } as const;
  return new Date(`${date}T00:00Z`).toLocaleDateString(preferences.value.language, style);
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_SECONDS * 1000).toISOString().slice(0, 10);
}

/** Like a clock, or in whole days from two days up. */
export function formatTimeLeft(seconds: number): string {
  if (seconds < 2 * DAY_SECONDS) return formatClock(seconds);
  const style = { style: 'unit', unit: 'day', unitDisplay: 'long' } as const;
  return Math.round(seconds / DAY_SECONDS).toLocaleString(preferences.value.language, style);
}

/** Short facts in one line, such as "Race · 3 rounds". Those that are absent are left out. */
export function joinFacts(facts: (string | false | 0 | undefined)[]): string {
  return facts.filter(Boolean).join(' · ');
}

import { language, t } from './texts';

const DAY_SECONDS = 86_400;
export const DAY_MILLIS = DAY_SECONDS * 1000;

/** A small count as a word: "five". */
export function spellCount(n: number): string {
  return t('format.spelledCount', { n });
}

/** A calendar date such as 2026-12-25, which must not shift with the device's zone. */
export function formatDate(date: string): string {
  const style = { month: 'short', day: 'numeric', timeZone: 'UTC' } as const;
  return new Date(`${date}T00:00Z`).toLocaleDateString(language.value, style);
}

/** The same with its weekday. */
export function formatDay(date: string): string {
  const style = { weekday: 'short', month: 'short', day: 'numeric', timeZone: 'UTC' } as const;
  return new Date(`${date}T00:00Z`).toLocaleDateString(language.value, style);
}

/** A day and a time on this device's clock, such as "Fri, Dec 25, 14:05". */
export function formatMoment(time: number): string {
  return new Date(time).toLocaleString(language.value, {
    weekday: 'short',
    month: 'short',
    day: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
  });
}

/** By language and zone, since a list of every zone asks for each many times. */
const zoneNames = new Map<string, string>();

/** The browser's name for a zone, unless that is in Latin letters, as "HST" is: then its offset. */
function translatedZone(timeZone: string): string {
  const named = (timeZoneName: 'shortGeneric' | 'shortOffset') =>
    new Intl.DateTimeFormat(language.value, { timeZone, timeZoneName })
      .formatToParts()
      .find(({ type }) => type === 'timeZoneName')?.value ?? '';
  const name = named('shortGeneric');
  if (!/[a-z]/i.test(name)) return name;
  return t('format.zoneOffset', { offset: /[+−-][1-9].*/.exec(named('shortOffset'))?.[0] ?? '' });
}

/** The zone database counts westward, so its `Etc/GMT+2` is what people call GMT-2. */
function cityOf(zone: string): string {
  const [, sign, hours] = /^Etc\/GMT([+-])([1-9]\d?)$/.exec(zone) ?? [];
  if (sign) return t('format.zoneOffset', { offset: `${sign === '+' ? '-' : '+'}${hours}` });
  return zone.slice(zone.lastIndexOf('/') + 1).replaceAll('_', ' ');
}

/** A zone's id names its city in Latin letters, which does for any language written in them. */
export function formatZone(zone: string): string {
  const key = `${language.value} ${zone}`;
  try {
    if (!zoneNames.has(key)) {
      const latin = new Intl.Locale(language.value).maximize().script === 'Latn';
      zoneNames.set(key, latin ? cityOf(zone) : translatedZone(zone));
    }
  } catch {
    // The server can know a zone that this browser doesn't.
  }
  return zoneNames.get(key) ?? zone;
}

/** Every zone, in the order of its name in the current language. */
export function zonesByName(): string[] {
  const { compare } = new Intl.Collator(language.value);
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
    seconds > DAY_SECONDS && seconds % DAY_SECONDS === 0
      ? ['day', DAY_SECONDS]
      : seconds % 3600 === 0
        ? ['hour', 3600]
        : seconds % 60 === 0
          ? ['minute', 60]
          : ['second', 1];
  const style = { style: 'unit', unit, unitDisplay: 'long' } as const;
  return (seconds / size).toLocaleString(language.value, style);
}

export function formatNumber(value: number, digits = 0): string {
  return value.toLocaleString(language.value, { maximumFractionDigits: digits });
}

/** The calendar date in a zone, in the form 2026-12-25. Without a zone, in the device's. */
export function dateIn(timeZone: string | undefined, time: number): string {
  return new Date(time).toLocaleDateString('sv', { timeZone });
}

/** A day's letter, such as "M". */
export function formatWeekday(date: string): string {
  const style = { weekday: 'narrow', timeZone: 'UTC' } as const;
  return new Date(`${date}T00:00Z`).toLocaleDateString(language.value, style);
}

export function deviceZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MILLIS).toISOString().slice(0, 10);
}

/** Like a clock, or in whole days from two days up. */
export function formatTimeLeft(seconds: number): string {
  if (seconds < 2 * DAY_SECONDS) return formatClock(seconds);
  const style = { style: 'unit', unit: 'day', unitDisplay: 'long' } as const;
  return Math.round(seconds / DAY_SECONDS).toLocaleString(language.value, style);
}

/** Short facts in one line, such as "Race · 3 rounds". Those that are absent are left out. */
export function joinFacts(facts: (string | false | 0 | undefined)[]): string {
  return facts.filter(Boolean).join(' · ');
}

export function splitFacts(joined: string): string[] {
  return joined.split(' · ');
}

const MOST_NAMES = 3;

/** A few people by name, and the rest as a number: "Ana, Ben and 4 others". */
export function formatNames(people: { name: string }[]): string {
  const names = people.map(({ name }) => name);
  const named = names.length > MOST_NAMES ? names.slice(0, MOST_NAMES - 1) : names;
  const others = names.length - named.length;
  const parts = others > 0 ? [...named, t('format.others', { n: others })] : named;
  return new Intl.ListFormat(language.value).format(parts);
}

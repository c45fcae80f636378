import { readFileSync } from 'node:fs';
import { join } from 'node:path';

// CLDR's codes for what is no place: unions, pseudo-locales and the unknown region.
const NOT_PLACES = /^(EU|EZ|UN|QO|XA|XB|ZZ)\b/;
const NOT_CITIES = /^(Antarctica|Etc)\//;

function cldr(modules, part, language, file) {
  const path = join(modules, `cldr-${part}-full`, 'main', language, `${file}.json`);
  return JSON.parse(readFileSync(path, 'utf8')).main[language];
}

/** Each time zone's id, such as Asia/Seoul, with the name of its city. */
function zones(modules, language) {
  const flat = (node, id) =>
    node.exemplarCity
      ? [[id.join('/'), node.exemplarCity]]
      : Object.entries(node)
          .filter(([, child]) => typeof child === 'object')
          .flatMap(([key, child]) => flat(child, [...id, key]));
  const { zone } = cldr(modules, 'dates', language, 'timeZoneNames').dates.timeZoneNames;
  return new Map(flat(zone, []));
}

/** The continents, countries and time-zone cities that CLDR names in a language, each run into one lower-case word. */
export function places(modules, language) {
  const { territories } = cldr(modules, 'localenames', language, 'territories').localeDisplayNames;
  const regions = Object.keys(territories).filter((code) => !NOT_PLACES.test(code));
  // A language leaves out the cities that it writes as the id does, so only Korean lists them all.
  const ids = [...zones(modules, 'ko').keys()].filter((id) => !NOT_CITIES.test(id));
  const cities = zones(modules, language);
  return [
    ...regions.map((code) => territories[code]),
    ...ids.map((id) => cities.get(id) ?? id.split('/').at(-1)),
  ]
    .map((name) => name.replace(/\(.*\)|[\s_’'-]/g, '').toLowerCase())
    .filter((name) => /^\p{L}+$/u.test(name));
}

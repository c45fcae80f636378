import { expect, test } from 'vitest';
import { mainSources } from '../../sources.test-support';

const COLOURS = /['"`](?=[CPA]*[PA])[CPA]{4,}['"`]/;

test('tiles are coloured by hand only in samples.json, which the server’s rules check', () => {
  expect('<WordRow move="tiles" result="AAAPA" />').toMatch(COLOURS);
  const coloured = mainSources.filter(({ content }) => COLOURS.test(content));
  expect(coloured.map(({ path }) => path)).toEqual([]);
});

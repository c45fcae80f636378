import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from '@playwright/test';
import samples from '../../src/modes/wordle/samples.json' with { type: 'json' };

const CLIENT = resolve(import.meta.dirname, '../..');
const FONT = 'node_modules/@fontsource-variable/outfit/files/outfit-latin-wght-normal.woff2';
const [BRAND, NIGHT, GOOD, NEAR, SPENT] = ['#5640e8', '#14132b', '#4fe3b5', '#ffc43d', '#34334f'];

function inline(path: string, type: string): string {
  return `data:${type};base64,${readFileSync(resolve(CLIENT, path)).toString('base64')}`;
}

function logo(x: number, y: number, size: number): string {
  return `<image href="${inline('public/icon.svg', 'image/svg+xml')}" x="${x}" y="${y}" width="${size}" height="${size}"/>`;
}

/** Tiles without letters, which suit both languages and can't be taken for a clue. */
function tiles(): string {
  const fills: Record<string, string> = { C: GOOD, P: NEAR, A: SPENT };
  const tile = (mark: string, row: number, place: number) =>
    `<rect x="${326 + place * 112}" y="${60 + row * 112}" width="100" height="100" rx="${mark === 'P' ? 50 : 20}" fill="${fills[mark]}"/>`;
  return samples.en.picture.guesses
    .flatMap(({ result }, row) => [...result].map((mark, place) => tile(mark, row, place)))
    .join('');
}

function bridge(): string {
  const panel = (step: number, lane: number) => {
    const held = 'UDD'[step] === 'UD'[lane];
    const paint = held
      ? `fill="${GOOD}"`
      : `fill="#8fd3ff" fill-opacity=".2" stroke="#8fd3ff" stroke-width="4"`;
    const broken = step === 2 && lane === 0;
    return `<rect x="${195 + step * 166}" y="${150 + lane * 124}" width="146" height="100" rx="18" ${broken ? 'fill="none" stroke="#ff8fa0" stroke-width="4" stroke-dasharray="14 14"' : paint}/>`;
  };
  const bank = (x: number) =>
    `<rect x="${x}" y="130" width="215" height="264" rx="32" fill="${SPENT}"/>`;
  const walker = `<g transform="translate(536 196) scale(4)" stroke-linecap="round"><path d="M11 28v2.5M21 28v2.5" stroke="${NIGHT}" stroke-width="3"/>
    <circle cx="16" cy="16" r="13" fill="${NEAR}"/><path d="M12 13.5v2M21 13.5v2M13 20.5q3.5 3 7 0" fill="none" stroke="${NIGHT}" stroke-width="2"/></g>`;
  return (
    bank(-40) +
    bank(1025) +
    [0, 1, 2, 3, 4].map((step) => panel(step, 0) + panel(step, 1)).join('') +
    walker
  );
}

/** Some chat apps show only the middle square, so all that matters is inside it. */
function preview(picture: string): string {
  return `<rect width="1200" height="630" fill="${NIGHT}"/>${picture}${logo(352, 458, 104)}
    <text x="480" y="546" font-family="Outfit" font-size="104" font-weight="700" fill="#f4f1ff">Tilerace</text>`;
}

/** A launcher may cut an icon down to the circle within its middle 80%. */
function icon(size: number): string {
  return `<rect width="${size}" height="${size}" fill="${BRAND}"/>${logo(size * 0.14, size * 0.14, size * 0.72)}`;
}

const PICTURES: [path: string, width: number, height: number, drawing: string][] = [
  ['previews/wordle.png', 1200, 630, preview(tiles())],
  ['previews/bridge.png', 1200, 630, preview(bridge())],
  ['icons/180.png', 180, 180, icon(180)],
  ['icons/192.png', 192, 192, icon(192)],
  ['icons/512.png', 512, 512, icon(512)],
];

test('the pictures of link previews, and the home screen’s icons', async ({ page }) => {
  const style = `@font-face { font-family: Outfit; font-weight: 100 900; src: url(${inline(FONT, 'font/woff2')}) }`;
  for (const [path, width, height, drawing] of PICTURES) {
    await page.setContent(
      `<style>${style}</style><svg width="${width}" height="${height}">${drawing}</svg>`,
    );
    await page.evaluate(() => document.fonts.ready);
    await page.locator('svg').screenshot({ path: resolve(CLIENT, 'public', path) });
  }
});

import { expect, type Locator, type Page } from '@playwright/test';
import type { DeviceOptions, Guests } from './fixtures';

export function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole('button', { name, exact: true });
}

export function heading(page: Page): Locator {
  return page.getByRole('heading', { level: 1 });
}

/** The guesses on the player's own board that the server has accepted. */
export function ownRows(page: Page): Locator {
  return page.locator('.own-board .tiles.played');
}

/** The row that is being typed. */
export function draftRow(page: Page): Locator {
  return page.locator('.own-board .tiles.draft').last();
}

/** The guesses that are sent, or waiting to be, and not yet played. */
export function waitingRows(page: Page): Locator {
  return page.locator('.own-board .tiles.waiting');
}

/** Two taps on one spot, whatever is there by the second. */
export async function doubleTap(
  page: Page,
  target: Locator,
  between?: () => Promise<unknown>,
): Promise<void> {
  await target.tap({ trial: true });
  const box = await target.boundingBox();
  if (!box) throw new Error('There is nothing to tap');
  const tap = () => page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 4);
  await tap();
  await between?.();
  await tap();
}

export function roomCodeOf(page: Page): string {
  return page.url().slice(-6);
}

export function boardOf(page: Page, name: string): Locator {
  return page.locator('.boards, .stage').getByRole('listitem', { name, exact: true });
}

/** What a screen reader has been told. */
export function announcements(page: Page): Locator {
  return page.getByRole('log').locator('p');
}

export async function enterName(page: Page, name: string): Promise<void> {
  await page.locator('.join input').fill(name);
  await page.keyboard.press('Enter');
}

export async function takeSeat(page: Page, address: string, name: string): Promise<Page> {
  await page.goto(address);
  await enterName(page, name);
  await expect(page.locator('.join')).toBeHidden();
  return page;
}

export async function typeWord(page: Page, word: string): Promise<void> {
  await expect(page.locator('.keyboard')).toBeVisible();
  await page.keyboard.type(`${word}\n`);
}

/** Types a guess, and waits until it is on the board. */
export async function guess(page: Page, word: string): Promise<void> {
  await typeWord(page, word);
  await expect(ownRows(page).filter({ hasText: word })).toBeVisible();
}

export async function choose(page: Page, option: string): Promise<void> {
  await page.getByRole('radio', { name: option, exact: true }).check();
}

/** From the home page, in any language. */
export async function playToday(page: Page): Promise<void> {
  await page.locator('.today-card .primary').click();
}

/** Starts one of the home page's games alone or against bots, which this browser has not met yet. */
export async function practise(page: Page, name: string): Promise<void> {
  await button(page, name).click();
  await button(page.getByRole('dialog'), 'Start the game').click();
}

export async function chooseMode(page: Page, game: string, pace: string): Promise<void> {
  await button(page, 'Change game').click();
  await button(page.getByRole('region', { name: game }), new RegExp(`^${pace}`)).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

/** Opens the dialog behind a button, does something there, and closes it. */
export async function inDialog(page: Page, opener: string, act: () => Promise<unknown>) {
  await button(page, opener).click();
  await act();
  await page.locator('.dialog-head button').first().click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

export function inSettings(page: Page, act: () => Promise<unknown>): Promise<void> {
  return inDialog(page, 'Settings', act);
}

interface RoundSetup {
  settings?: object;
  rivals?: string[];
  device?: DeviceOptions;
  /** Runs before the page is opened. */
  prepare?(page: Page): Promise<unknown>;
}

/** A running round with Ana in a browser, in the first seat, and scripted rivals after her. */
export async function anaPlaying(guests: Guests, setup: RoundSetup = {}) {
  const host = await guests.host(setup.settings);
  const self = await guests.rival(host.code, 'Ana');
  const rivals = [];
  for (const name of setup.rivals ?? []) rivals.push(await guests.rival(host.code, name));
  await host.send('start');
  const ana = await guests.device({ as: self, ...setup.device });
  await setup.prepare?.(ana);
  await ana.goto(`r/${host.code}`);
  await expect(ana.locator('.own-board')).toBeVisible();
  return { host, ana, self, rivals };
}

export function pupilNames(size: number): string[] {
  return Array.from({ length: size }, (_, index) => `Pupil ${index + 1}`);
}

/** Presses a button that copies something, and returns what it copied. */
export async function copyWith(page: Page, label: string): Promise<string> {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, label).click();
  await expect(page.getByRole('alert').getByText('Copied')).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

import type { Page } from '@playwright/test';
import { expect, type Guests } from '../support/fixtures';

/** Visits every screen, in any language, and lets the caller look at each. */
export type Tour = (
  guests: Guests,
  locale: string,
  look: (page: Page, name: string) => Promise<void>,
) => Promise<void>;

export function visitor(page: Page, look: Parameters<Tour>[2]) {
  return async (name: string, selector: string, path?: string) => {
    if (path !== undefined) await page.goto(path);
    await expect(page.locator(selector).first()).toBeVisible();
    await look(page, name);
  };
}

/** A room hosted by Ana, who is both scripted and in the browser, with ways to visit its screens. */
export async function roomHostedByAna(...[guests, locale, look]: Parameters<Tour>) {
  const ana = await guests.host({ listed: true });
  const page = await guests.device({ as: ana, locale });
  const visit = visitor(page, look);
  const visitDialog = async (name: string, opener: string) => {
    await page.locator(opener).click();
    await visit(name, 'dialog[open]');
    await page.keyboard.press('Escape');
  };
  const seatPlayers = async (names: string[]) => {
    await ana.send('join', { name: 'Ana' });
    const rivals = [];
    for (const name of names) rivals.push(await guests.rival(ana.code, name));
    return rivals;
  };
  const visitAsStranger = async (name: string, selector: string, path = `r/${ana.code}`) => {
    const other = await guests.device({ locale });
    await visitor(other, look)(name, selector, path);
    return other;
  };
  return { ana, page, visit, visitDialog, seatPlayers, visitAsStranger };
}

export const NAMES = ['Ben', '민지', 'Chloé', 'Maximiliana Longname', 'Dev', '준호', 'Eve'];
export const HEADER_BUTTON = '.header > .icon-button';

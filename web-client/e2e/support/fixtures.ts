import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
} from '@playwright/test';
import { middayZone, ScriptedGuest } from './scriptedGuest';

export { expect };

export const SMALL_PHONE = {
  viewport: { width: 320, height: 568 },
  hasTouch: true,
  isMobile: true,
};
export const PHONE = { ...SMALL_PHONE, viewport: { width: 390, height: 844 } };

export interface DeviceOptions extends BrowserContextOptions {
  /** Makes the browser the same guest as this scripted one. */
  as?: ScriptedGuest;
}

/** Makes the people of a test, and closes their browsers and sockets after it. */
export interface Guests {
  /** A page in a browser of its own, so a new guest. */
  device(options?: DeviceOptions): Promise<Page>;
  /** A scripted guest who hosts a new room, without a seat. */
  host(settings?: object): Promise<ScriptedGuest>;
  /** A scripted guest with a seat in the room. */
  rival(code: string, name: string, pin?: string): Promise<ScriptedGuest>;
}

/** `server` is the address that the guests play on. A test file with its own server overrides it. */
export const test = base.extend<{ server: string; guests: Guests }>({
  server: [process.env.TILERACE_TEST_URL ?? '', { option: true }],

  guests: async ({ browser, server }, use) => {
    const contexts: BrowserContext[] = [];
    const scriptedGuests: ScriptedGuest[] = [];
    const faults: string[] = [];
    const guest = async () => {
      const scripted = await ScriptedGuest.create(server);
      scriptedGuests.push(scripted);
      return scripted;
    };
    await use({
      async device({ as, ...options } = {}) {
        const identity = as && {
          name: 'tilerace.guest',
          value: JSON.stringify({ id: as.id, token: as.token }),
        };
        const context = await browser.newContext({
          baseURL: server,
          locale: 'en-US',
          timezoneId: middayZone(),
          reducedMotion: 'reduce',
          storageState: identity && {
            cookies: [],
            origins: [{ origin: new URL(server).origin, localStorage: [identity] }],
          },
          ...options,
        });
        contexts.push(context);
        context.on('weberror', (error) => faults.push(String(error.error().stack)));
        context.on(
          'console',
          (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()),
        );
        return context.newPage();
      },
      host: async (settings = {}) => (await guest()).host(settings),
      async rival(code, name, pin) {
        const rival = await (await guest()).enter(code);
        await rival.send('join', { name, pin });
        return rival;
      },
    });
    await Promise.all([
      ...contexts.map((one) => one.close()),
      ...scriptedGuests.map((one) => one.disconnect()),
    ]);
    expect(faults, 'script errors and policy violations in the pages').toEqual([]);
  },
});

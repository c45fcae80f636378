import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { findProgram } from '../support/daemon';
import { freePort } from '../support/server';
import { type Driver, PHONE_SIZE, type Programs, printed } from './driver';

/** Without it, the toolbar keeps the window wider than a phone. */
const NARROW_TOOLBAR = 'button, entry, toolbar { min-width: 0; padding: 0; margin: 0; }';

function findMiniBrowser(): string {
  const found = readdirSync('/usr/lib')
    .map((folder) => join('/usr/lib', folder, 'webkit2gtk-4.1/MiniBrowser'))
    .find(existsSync);
  if (!found) throw new Error('There is no MiniBrowser. On Debian, scripts/test installs it.');
  return found;
}

async function request(url: string, body?: object) {
  const response = await fetch(url, body && { method: 'POST', body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${url}: ${value.error} ${value.message}`);
  return value;
}

/** Runs in the page once it has loaded, since an automated WebKit gives its console to nobody. */
function recordErrors(errors: string[]): void {
  addEventListener('error', ({ message }) => errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  addEventListener('securitypolicyviolation', ({ violatedDirective }) =>
    errors.push(`Content Security Policy: ${violatedDirective}`),
  );
  console.error = (...parts) => errors.push(parts.join(' '));
}

/** WebKitGTK on a virtual display, over WebDriver. It makes no requests of its own. */
export async function webkit(programs: Programs): Promise<Driver> {
  const styles = join(programs.home, '.config/gtk-3.0');
  mkdirSync(styles, { recursive: true });
  writeFileSync(join(styles, 'gtk.css'), NARROW_TOOLBAR);
  const screen = ['-screen', '0', `${PHONE_SIZE.width}x${PHONE_SIZE.height + 100}x24`];
  const xvfb = programs.start(findProgram('Xvfb'), [
    '-displayfd',
    '1',
    '-nolisten',
    'tcp',
    ...screen,
  ]);
  const display = `:${await printed(xvfb, /^(\d+)\n/m)}`;

  const port = await freePort();
  programs.start(
    findProgram('dbus-run-session'),
    [findProgram('WebKitWebDriver'), '--host=127.0.0.1', `--port=${port}`],
    {
      DISPLAY: display,
      // With compositing and no graphics card, the page stays blank.
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
      LIBGL_ALWAYS_SOFTWARE: '1',
      NO_AT_BRIDGE: '1',
    },
  );
  const root = `http://127.0.0.1:${port}`;
  await expect(() => request(`${root}/status`)).toPass({ timeout: 60_000, intervals: [50] });

  const args = ['--automation'];
  const alwaysMatch = { 'webkitgtk:browserOptions': { binary: findMiniBrowser(), args } };
  const { sessionId } = await request(`${root}/session`, { capabilities: { alwaysMatch } });
  const send = (path: string, body: object) =>
    request(`${root}/session/${sessionId}/${path}`, body);
  const evaluate = (expression: string) =>
    send('execute/sync', { script: `return ${expression}`, args: [] });

  const toolbar = await evaluate('outerHeight - innerHeight');
  await send('window/rect', { width: PHONE_SIZE.width, height: PHONE_SIZE.height + toolbar });

  return {
    async goto(url) {
      await send('url', { url });
      await evaluate(`(${recordErrors})(window.recordedErrors = [])`);
    },
    evaluate,
    perform: (source) => send('actions', { actions: [source] }),
    async pickFile(path) {
      const input = await send('element', { using: 'css selector', value: 'input[type=file]' });
      await send(`element/${Object.values(input)[0]}/value`, { text: path });
    },
    // WebDriver's own screenshot can hang during an animation. This one is ImageMagick's.
    async screenshot(path) {
      execFileSync(findProgram('import'), ['-display', display, '-window', 'root', path]);
    },
    errors: () => evaluate('recordedErrors'),
  };
}

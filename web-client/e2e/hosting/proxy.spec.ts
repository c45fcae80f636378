import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  button,
  copyWith,
  enterName,
  guess,
  heading,
  takeSeat,
  typeWord,
} from '../support/actions';
import { startCaddy } from '../support/caddy';
import { PLAIN_HOST } from '../support/chromium';
import type { Daemon } from '../support/daemon';
import { test as base, expect, PHONE } from '../support/fixtures';
import { shippedConfig, startNginx } from '../support/nginx';
import { scanQrCode } from '../support/qr';
import { ANSWER, freePort } from '../support/server';

const SELF_SIGNED = { ignoreHTTPSErrors: true };

function makeCertificate(folder: string): void {
  mkdirSync(folder);
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${PLAIN_HOST}`;
  const files = '-keyout privkey.pem -out fullchain.pem';
  execFileSync('openssl', `${request} ${files}`.split(' '), { cwd: folder, stdio: 'pipe' });
}

/** `front` starts nginx with the shipped site, changed in nothing but its two ports, and returns its address. */
const test = base.extend<{ front(directives?: string): Promise<string> }>({
  front: async ({ server }, use) => {
    let nginx: Daemon | undefined;
    await use(async (directives = shippedConfig('proxy.conf')) => {
      const port = await freePort();
      nginx = await startNginx((folder) => {
        makeCertificate(join(folder, 'tls'));
        writeFileSync(join(folder, 'proxy.conf'), directives);
        return shippedConfig('tilerace.conf')
          .replace('listen 443', `listen 127.0.0.1:${port}`)
          .replace('http://127.0.0.1:8080/', server);
      });
      return `https://${PLAIN_HOST}:${port}/play`;
    });
    await nginx?.stop();
  },
});

test('pages, socket, invitation link and QR code work behind nginx with TLS, under /play/', async ({
  guests,
  front,
}) => {
  const site = await front();
  const ana = await guests.device(SELF_SIGNED);
  const failures: string[] = [];
  ana.on('response', (answer) => answer.status() >= 400 && failures.push(answer.url()));
  await ana.goto(site);
  await button(ana, 'Play with friends').first().click();
  const link = await copyWith(ana, 'Copy link');
  expect(link).toMatch(new RegExp(`^${site}/r/[A-Z0-9]{6}$`));
  expect(await scanQrCode(ana.getByRole('img', { name: 'QR code' }))).toBe(link);
  await enterName(ana, 'Ana');

  const ben = await takeSeat(await guests.device({ ...PHONE, ...SELF_SIGNED }), link, 'Ben');
  await expect(ana.getByText('Ben', { exact: true })).toBeVisible();
  await ana.getByRole('button', { name: /^Start/ }).click();
  await expect(ben.locator('.own-board')).toBeVisible();
  await ben.reload();
  await expect(ben.locator('.own-board')).toBeVisible();
  expect(new Set(failures), 'a newcomer has no cookie').toEqual(
    new Set([`${site}/api/guests/resume`]),
  );
  expect(await ben.context().cookies()).toMatchObject([{ secure: true, httpOnly: true }]);
  const manifest = await (await ben.context().newCDPSession(ben)).send('Page.getAppManifest');
  expect(manifest).toMatchObject({
    url: `${site}/manifest.json`,
    errors: [],
    parsed: { scope: `${site}/` },
  });
});

test('a round is played over wss and replayed behind Caddy', async ({ guests, server }) => {
  const { hostname, port } = new URL(server);
  const caddy = await startCaddy({ domain: PLAIN_HOST, nodes: hostname, nodePort: Number(port) });
  try {
    const host = await guests.host();
    const ana = await guests.device(SELF_SIGNED);
    const socket = ana.waitForEvent('websocket');
    await takeSeat(ana, `${caddy.url}r/${host.code}`, 'Ana');
    expect((await socket).url()).toBe(`${caddy.url.replace('https:', 'wss:')}ws`);
    await host.send('start');
    await guess(ana, 'crane');
    await typeWord(ana, ANSWER);
    await host.until((room) => room.round?.state === 'over');

    await ana.goto(`${caddy.url}r/${host.code}/rounds/1`);
    await expect(ana.locator('main')).toContainText('Ana');
    expect(await ana.context().cookies()).toMatchObject([{ secure: true, httpOnly: true }]);
  } finally {
    await caddy.stop();
  }
});

test('a proxy that drops Upgrade gives a message that says so', async ({ guests, front }) => {
  const site = await front(
    shippedConfig('proxy.conf').replace(/^proxy_set_header Upgrade .*$/m, ''),
  );
  const host = await guests.host();
  const ana = await guests.device(SELF_SIGNED);
  await ana.goto(`${site}/r/${host.code}`);
  await expect(heading(ana)).toHaveText('The live connection is blocked');
  await expect(ana.locator('main')).toContainText('Upgrade');
});

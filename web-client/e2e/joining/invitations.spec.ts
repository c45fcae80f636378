import { button, copyWith, heading, inDialog, takeSeat } from '../support/actions';
import { FaultyNetwork } from '../support/faultyNetwork';
import { expect, PHONE, test } from '../support/fixtures';

test('an invitation outlives a reload while the room opens, and a move to another browser', async ({
  guests,
}) => {
  const host = await guests.host({ seating: 'invite' });
  const inApp = await guests.device(PHONE);
  const network = new FaultyNetwork();
  await network.attach(inApp);
  network.silence();
  await inApp.goto(await host.invitation());
  await expect(inApp.locator('.loading-label')).toBeVisible();
  network.restore();
  await inApp.reload();
  await expect(inApp.getByLabel('Your name')).toBeVisible();

  const browser = await takeSeat(await guests.device(PHONE), inApp.url(), 'Ana');
  await expect(browser).toHaveURL(new RegExp(`/r/${host.code}$`));
});

test('an invitation pasted into the code field works, also after a second one was opened', async ({
  guests,
  server,
}) => {
  const [first, second] = [
    await guests.host({ seating: 'invite' }),
    await guests.host({ seating: 'invite' }),
  ];
  const page = await guests.device();
  await page.goto('');
  await page.getByLabel('Room code').fill(`${server}${await first.invitation()}로 오세요.`);
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Your name')).toBeVisible();
  await takeSeat(page, `${await second.invitation()}).`, 'Ana');
  await takeSeat(page, `r/${first.code}`, 'Ana');
});

test('a half-typed name is kept when a round starts and ends, and over a reload', async ({
  guests,
}) => {
  const host = await guests.host();
  await guests.rival(host.code, 'Ben');
  const page = await guests.device(PHONE);
  await page.goto(`r/${host.code}`);
  const name = page.getByLabel('Your name');
  await name.fill('Max');
  await host.send('start');
  await expect(page.locator('.round-bar')).toBeVisible();
  await page.keyboard.type('imil');
  await host.send('end');
  await expect(page.locator('.outcome')).toBeVisible();
  await page.keyboard.type('iana');
  await page.reload();
  await expect(name).toHaveValue('Maximiliana');
});

test('one button renews the invitation, and whoever has the old one is told that it has ended', async ({
  guests,
}) => {
  const host = await guests.host({ seating: 'invite' });
  const old = await host.invitation();
  const streamer = await guests.device({ as: host });
  await streamer.goto(`r/${host.code}`);
  await inDialog(streamer, 'More ways to invite', async () => {
    await button(streamer, 'Renew the invitation').click();
    await expect(streamer.getByRole('alert')).toContainText('The invitation is new');
  });
  const renewed = await copyWith(streamer, 'Copy invitation');

  const viewer = await guests.device(PHONE);
  await viewer.goto(old);
  await expect(viewer.getByRole('heading', { name: 'Your invitation has ended' })).toBeVisible();
  await takeSeat(viewer, `r/${host.code}${new URL(renewed).hash}`, 'Ben');
});

test('a link opens with the punctuation or particle that a chat app left on it, and an unknown page is a page', async ({
  guests,
}) => {
  const host = await guests.host();
  const page = await guests.device();
  for (const [ending, part] of [
    ['.', '.lobby'],
    [')', '.lobby'],
    ['에서', '.lobby'],
    ['/).', '.lobby'],
    ['/screen으로', '.screen-lobby'],
  ]) {
    expect((await page.goto(`r/${host.code}${ending}`))?.status(), ending).toBe(200);
    await expect(page.locator(part), ending).toBeVisible();
  }
  expect((await page.goto('no/such/page'))?.status()).toBe(404);
  await expect(heading(page)).toHaveText('There is no page at this address');
  expect(await (await page.request.get('no/such/page')).json()).toMatchObject({
    code: 'NOT_FOUND',
  });
});

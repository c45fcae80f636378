import { button, heading, playToday, roomCodeOf } from '../support/actions';
import { test as base, expect } from '../support/fixtures';
import { Server } from '../support/server';

const ADMIN_KEY = 'a key of sixteen+';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const properties = {
      'tilerace.admin-key': ADMIN_KEY,
      'tilerace.host-key': 'staff',
      'tilerace.contact': 'it@school.example',
      'tilerace.limits.room-retention': '10d',
    };
    const server = await Server.start({ properties });
    await use(server.url);
    await server.stop();
  },
});

test('a host is asked for the key once, and the operator finds and deletes their room', async ({
  guests,
}) => {
  const host = await guests.device();
  await host.goto('');
  await playToday(host);
  const key = host.getByRole('textbox', { name: 'Host key' });
  await key.fill('교무실');
  await key.press('Enter');
  await expect(host.getByText("not this server's host key")).toBeVisible();
  await key.fill('staff');
  await key.press('Enter');
  await expect(host).toHaveURL(/\/r\//);
  await host.goto('');
  await button(host, 'Play with friends').click();
  await expect(host).toHaveURL(/\/r\//);

  const operator = await guests.device();
  await operator.goto('privacy');
  await expect(operator.getByText('deleted 10 days after its last visit')).toBeVisible();
  await expect(operator.getByRole('link', { name: 'it@school.example' })).toBeVisible();
  await operator.goto('admin');
  await operator.getByLabel('Admin key').fill(ADMIN_KEY);
  await button(operator, 'Sign in').click();
  await expect(operator.getByText('1 person connected')).toBeVisible();
  await operator.getByLabel('Code or title').fill(roomCodeOf(host).toLowerCase());
  await button(operator, 'Search').click();
  await expect(operator.getByRole('listitem')).toHaveCount(1);
  await button(operator, 'Delete').click();
  await button(operator.getByRole('dialog'), 'Delete').press('Enter');
  await expect(heading(host)).toHaveText('This room has been deleted');
  await expect(operator.getByText('No room matches.')).toBeVisible();
});

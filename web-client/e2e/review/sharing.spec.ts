import { anaPlaying, button, copyWith, guess, takeSeat, typeWord } from '../support/actions';
import { PLAIN_HOST } from '../support/chromium';
import { expect, PHONE, test } from '../support/fixtures';
import { ANSWER } from '../support/server';

test('sharing works on plain http, or shows selectable text, and has no letters', async ({
  guests,
  server,
}) => {
  const host = await guests.host();
  const address = `${server.replace('127.0.0.1', PLAIN_HOST)}r/${host.code}`;
  const ana = await takeSeat(await guests.device(), address, 'Ana');
  expect(await ana.evaluate(() => [isSecureContext, 'clipboard' in navigator])).toEqual([
    false,
    false,
  ]);
  await host.send('start');
  await guess(ana, 'balsa');
  await typeWord(ana, ANSWER);
  const day = host.room.round?.daily?.day;
  const shared = `Tilerace · Hidden Word · #${day} · 2/6\n\n⬜🟨🟨⬜⬜\n🟩🟩🟩🟩🟩\n\n${address}`;

  await ana.evaluate(() =>
    addEventListener('copy', ({ target }) => {
      document.body.dataset.copied = (target as HTMLTextAreaElement).value;
    }),
  );
  await button(ana, 'Share').click();
  await expect(ana.getByRole('alert')).toHaveText('Copied');
  await expect(ana.locator('body')).toHaveAttribute('data-copied', shared);

  await ana.evaluate(() => {
    document.execCommand = () => false;
  });
  await button(ana, 'Share').click();
  await expect(ana.getByRole('dialog').getByRole('textbox')).toHaveValue(shared);
});

test('a phone sends a club’s link with a sentence that says what it is', async ({ guests }) => {
  const host = await guests.host({ club: true });
  const ana = await guests.device({ ...PHONE, as: host });
  await ana.addInitScript(() => {
    navigator.share = async (data) => {
      document.body.dataset.shared = data?.text;
    };
  });
  await ana.goto(`r/${host.code}`);
  await button(ana, 'Send the link').tap();
  await expect(ana.locator('body')).toHaveAttribute(
    'data-shared',
    new RegExp(`^Join our daily club: .+\nhttp\\S+${host.code}$`),
  );
});

test('a shared bridge gives the tries and not the way', async ({ guests }) => {
  const { ana, self } = await anaPlaying(guests, { settings: { game: 'bridge', bridgeLength: 4 } });
  await self.walkTo(4);
  expect(await copyWith(ana, 'Share')).toMatch(
    new RegExp(
      `^Tilerace · Glass Bridge · Take turns · ${self.board?.tries} tr(y|ies)\n\n🟩🟩🟩🟩🏁\n\nhttp\\S+${self.code}$`,
    ),
  );
});

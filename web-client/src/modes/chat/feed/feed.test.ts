import { afterEach, expect, test, vi } from 'vitest';
import { channelIn, feedAddress, sourceIn } from './address';
import { type ChatMessage, forwarder } from './forwarder';

afterEach(() => vi.useRealTimers());

test.each([
  ' Some_One ',
  '@some_one',
  '#some_one',
  'twitch.tv/Some_One',
  'https://www.twitch.tv/some_one/videos?filter=all',
  'https://www.twitch.tv/popout/some_one/chat',
])('a channel is found in %j', (typed) => {
  expect(channelIn(typed)).toBe('some_one');
});

test.each(['', 'two words', 'a\r\nJOIN #b', 'youtube.com/some_one', '방송', 'x'.repeat(26)])(
  '%j is no channel',
  (typed) => {
    expect(channelIn(typed)).toBeUndefined();
  },
);

test('the key is only in the part of the address that is sent to no server', () => {
  const source = { channel: 'some_one', key: 'chat_SECRET' };
  const address = new URL(feedAddress('https://example.org/r/ABCDEF/overlay', source));

  expect(sourceIn(address)).toEqual(source);
  expect(address.pathname + address.search).not.toContain('SECRET');
});

test('the first message goes at once, and of a flood only the latest 500 follow', async () => {
  vi.useFakeTimers();
  const batches: ChatMessage[][] = [];
  const forward = forwarder(async (batch) => void batches.push(batch));

  for (let n = 0; n < 700; n++) forward({ user: `${n}`, name: '', text: 'crane' });
  forward({ user: 'essay', name: '', text: 'x'.repeat(201) });
  expect(batches).toHaveLength(1);
  await vi.runAllTimersAsync();

  expect(batches.map((batch) => [batch.length, batch.at(-1)?.user])).toEqual([
    [1, '0'],
    [500, '699'],
  ]);
});

import { ChatClient } from '@twurple/chat';
import type { ChatMessage } from './forwarder';

export type TwitchStatus = 'connecting' | 'connected' | 'noChannel' | 'unreachable';

/** Longer than the library waits for an answer to a join. */
const MILLIS_TO_JOIN = 15_000;
const MILLIS_TO_COME_BACK = 2000;

/**
 * Reads a channel's chat with no login, until the function that it returns is called. The library
 * reconnects by itself, but ever more slowly, and never repeats a join that failed. So a
 * new client takes the place of one that stays out of it.
 */
export function readTwitch(
  channel: string,
  onMessage: (message: ChatMessage) => void,
  onStatus: (status: TwitchStatus) => void,
): () => void {
  let client: ChatClient | undefined;
  let status: TwitchStatus = 'connecting';
  let retry: ReturnType<typeof setTimeout> | undefined;

  function report(next: TwitchStatus): void {
    status = next;
    onStatus(next);
  }

  function stop(): void {
    const old = client;
    client = undefined;
    clearTimeout(retry);
    old?.quit();
  }

  function giveUp(): void {
    if (status === 'connecting') report('unreachable');
    start();
  }

  function start(): void {
    stop();
    const own = new ChatClient({ logger: { minLevel: 'critical' } });
    client = own;
    retry = setTimeout(giveUp, MILLIS_TO_JOIN);
    const joined = () => {
      if (client !== own) return;
      clearTimeout(retry);
      report('connected');
    };
    const refused = () => client === own && report('noChannel');
    own.onAuthenticationSuccess(() => own.join(channel).then(joined, refused));
    own.onDisconnect(() => {
      if (client !== own || status !== 'connected') return;
      clearTimeout(retry);
      report('connecting');
      retry = setTimeout(start, MILLIS_TO_COME_BACK);
    });
    // Twitch sends this shortly before it closes a connection for maintenance. The library ignores it.
    own.irc.onAnyMessage(({ command }) => command === 'RECONNECT' && client === own && start());
    own.onMessage((_channel, login, text, { userInfo }) =>
      onMessage({ user: userInfo.userId || login, name: userInfo.displayName || login, text }),
    );
    own.connect();
  }

  report('connecting');
  start();
  return stop;
}

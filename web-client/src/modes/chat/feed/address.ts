/** Which chat an overlay reads, and the key with which it forwards that. */
export interface Source {
  channel: string;
  key: string;
}

const CHANNEL =
  /^(?:(?:https?:\/\/)?(?:\w+\.)?twitch\.tv\/(?:popout\/)?|[@#])?(\w{1,25})(?:[/?].*)?$/i;

/** A channel's name, from that name or from the channel's address. */
export function channelIn(typed: string): string | undefined {
  return CHANNEL.exec(typed.trim())?.[1]?.toLowerCase();
}

/**
 * The server sees the channel, and so lets this page connect to Twitch. The key is in the fragment,
 * which a browser sends to nobody, so it is in no log.
 */
export function feedAddress(overlay: string, { channel, key }: Source): string {
  return `${overlay}?twitch=${channel}#${new URLSearchParams({ chat: key })}`;
}

export function sourceIn({ search, hash }: Pick<Location, 'search' | 'hash'>): Partial<Source> {
  return {
    channel: channelIn(new URLSearchParams(search).get('twitch') ?? ''),
    key: new URLSearchParams(hash.slice(1)).get('chat') ?? undefined,
  };
}

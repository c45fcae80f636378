const PARTS = ['boards', 'standings', 'votes'] as const;

/** What an overlay's address chooses. */
export interface OverlayOptions {
  show: (typeof PARTS)[number];
  code: boolean;
  /** Whether today's word, and guesses at it, may be shown. */
  today: boolean;
  /** It names a channel, whose viewers this overlay brings into the room. */
  fed?: boolean;
}

export function overlayOptions(query: string): OverlayOptions {
  const fields = new URLSearchParams(query);
  const isOn = (name: string) => ['', '1', 'true'].includes(fields.get(name) ?? 'no');
  return {
    show: PARTS.find((part) => part === fields.get('show')) ?? 'boards',
    code: isOn('code'),
    today: isOn('today'),
    fed: fields.has('twitch'),
  };
}

/** Leaves out what is the default. */
export function overlayQuery({ show, code, today }: OverlayOptions): string {
  const fields = [show !== 'boards' && `show=${show}`, code && 'code=1', today && 'today=1'];
  const query = fields.filter(Boolean).join('&');
  return query && `?${query}`;
}

import { useEffect, useState } from 'preact/hooks';
import { failedWith, request } from '../../../connection/http';
import { t } from '../../../i18n/texts';
import { audienceOf, isOpen } from '../../../protocol/room';
import { classes } from '../../../ui/classes';
import { useInterval } from '../../../ui/hooks';
import { CHAT } from '../pace';
import type { ChatRoom } from '../state';
import { type Source, sourceIn } from './address';
import { type ChatMessage, forwarder } from './forwarder';
import type { TwitchStatus } from './twitch';
import './feed.css';

type ServerStatus = 'connecting' | 'taking' | 'noServer' | 'badKey';

const RECHECK_MILLIS = 5000;

/** Twitch is contacted, and its library fetched, only once the server has taken the key. */
function useFeed(code: string, { channel, key }: Source) {
  const [server, setServer] = useState<ServerStatus>('connecting');
  const [twitch, setTwitch] = useState<TwitchStatus>('connecting');
  const [admitted, setAdmitted] = useState(false);
  const send = (messages: ChatMessage[]) =>
    request(`rooms/${code}/chat`, key, { messages }).then(
      () => {
        setServer('taking');
        setAdmitted(true);
      },
      (failure) => {
        const refused = failedWith(failure, 401, 403);
        setServer(refused ? 'badKey' : 'noServer');
        if (refused) setAdmitted(false);
      },
    );
  useEffect(() => void send([]), []);
  useInterval(() => send([]), server === 'noServer' ? RECHECK_MILLIS : undefined);
  useEffect(() => {
    if (!admitted) return;
    const reading = import('./twitch').then(
      ({ readTwitch }) => readTwitch(channel, forwarder(send), setTwitch),
      // A browser does not fetch a module again once that has failed, and nobody attends an overlay.
      () => void setTimeout(() => location.reload(), RECHECK_MILLIS),
    );
    return () => void reading.then((stop) => stop?.());
  }, [admitted]);
  return server === 'taking' ? twitch : server;
}

function Status({ room, source }: { room: ChatRoom; source: Source }) {
  const status = useFeed(room.code, source);
  const voting = room.settings.pace !== CHAT.id && isOpen(audienceOf(room.seats)?.board);
  return (
    <p class={classes('overlay-note chat-status', status)} role="status">
      {status === 'connected' && voting
        ? t('chat.voteInChat')
        : t(`chat.status.${status}`, { channel: source.channel })}
    </p>
  );
}

/** Forwards the chat that the overlay's address names, and says whether that works. */
export function Feed({ room }: { room: ChatRoom }) {
  const { channel, key } = sourceIn(location);
  if (channel && key) return <Status room={room} source={{ channel, key }} />;
  return <p class="overlay-note chat-status badKey">{t('chat.status.badKey')}</p>;
}

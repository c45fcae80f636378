import { requestAsGuest } from '../../../connection/guest';
import { messageOf } from '../../../connection/http';
import { useRoomAddress } from '../../../connection/usePublicRoot';
import { t } from '../../../i18n/texts';
import { audienceOf } from '../../../protocol/room';
import { sendCommand } from '../../../room/sendCommand';
import { changeOfMode } from '../../../room/settings/changeOfMode';
import { nameWithoutAsking } from '../../../room/visits/defaultName';
import { savedStore } from '../../../state/saved';
import { useStore } from '../../../state/store';
import { CopyButton } from '../../../ui/CopyButton';
import { ConfirmButton } from '../../../ui/Dialog';
import { Choice } from '../../../ui/fields';
import { useLoaded } from '../../../ui/hooks';
import { LoadFailure, Problem } from '../../../ui/Problem';
import { toast } from '../../../ui/toast';
import type { StreamProps } from '../../props';
import { modes as words } from '../../wordle';
import { bundledWords } from '../../wordle/settings';
import { modes } from '..';
import { channelIn, feedAddress } from '../feed/address';
import { CHAT } from '../pace';
import type { ChatState } from '../state';

const LONGEST_NAME = 20;

/** A vote is slower than a person, so tries decide, and the clocks allow for a stream's delay. */
const AGAINST = {
  wordCount: 1,
  wordEach: true,
  rivalsSee: 'results',
  audienceSees: 'rivals',
  rankBy: 'tries',
  voteSeconds: 20,
  finishSeconds: 300,
} as const;

const typedChannel = savedStore('twitchChannel', '');

type Way = 'plays' | 'against';

async function choose(way: Way, { room, connection }: StreamProps<ChatState>): Promise<void> {
  const { round, seats } = room;
  const seated = seats.filter(({ left }) => !left);
  if (round?.state === 'playing') await sendCommand(connection, 'end', { round: round.number });
  if (way === 'plays') {
    const audience = audienceOf(seated);
    if (audience) await sendCommand(connection, 'remove', { player: audience.id, force: true });
    if (
      await sendCommand(connection, 'configure', {
        settings: changeOfMode(room.settings, modes.chat),
      })
    )
      await sendCommand(connection, 'start', {});
    return;
  }
  const settings = {
    ...changeOfMode(room.settings, words.race),
    ...bundledWords('random', room.settings),
    ...AGAINST,
  };
  if (!(await sendCommand(connection, 'configure', { settings }))) return;
  await sendCommand(connection, 'addAudience', {});
  const name = channelIn(typedChannel.value)?.slice(0, LONGEST_NAME) ?? nameWithoutAsking();
  if (!seated.some(({ id }) => id === room.owner)) await sendCommand(connection, 'join', { name });
}

function wayOf({ settings, seats }: StreamProps<ChatState>['room']): Way | '' {
  if (settings.pace === CHAT.id) return 'plays';
  return audienceOf(seats.filter(({ left }) => !left)) ? 'against' : '';
}

/** Without the room's own code and key, which a stream must not show. */
const EXAMPLE_REQUEST = `POST /api/rooms/CODE/chat
Authorization: Bearer KEY
{"messages": [{"user": "1042", "name": "Mina", "text": "!crane"}]}`;

/** From a channel's name to one address for OBS. The key is never drawn, since this page may be on the stream. */
export function Setup(props: StreamProps<ChatState>) {
  const { room, connection } = props;
  const typed = useStore(typedChannel);
  const channel = channelIn(typed);
  const overlay = `${useRoomAddress(room.code)}/overlay`;
  const path = `rooms/${room.code}/chat-key`;
  const { value, error, reload } = useLoaded(() => requestAsGuest<{ key: string }>(path), [path]);
  const way = wayOf(room);
  const begin = () => way === 'plays' && !room.round && sendCommand(connection, 'start', {});
  const renew = () =>
    requestAsGuest(path, {}).then(
      () => {
        reload();
        toast(t('chat.renewed'));
      },
      (failure) => toast(messageOf(failure)),
    );
  return (
    <section class="card stack tight" aria-label={t('audience.homeAction')}>
      <label class="stack tight">
        <b>{t('chat.channel')}</b>
        <input
          type="text"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          value={typed}
          onInput={(event) => typedChannel.set(event.currentTarget.value)}
        />
      </label>
      <Problem message={typed.trim() !== '' && !channel && t('chat.badChannel')} />
      {Boolean(error) && <LoadFailure error={error} retry={reload} />}
      {channel && value && (
        <CopyButton
          kind="primary"
          label={t('chat.copyAddress')}
          content={feedAddress(overlay, { channel, key: value.key })}
          onCopied={begin}
        />
      )}
      <p class="hint">{channel ? t('chat.addressHint') : t('chat.channelHint')}</p>
      <Choice<Way | ''>
        label={t('chat.way')}
        value={way}
        options={[
          ['plays', t('chat.name')],
          ['against', t('chat.against')],
        ]}
        hint={way === 'against' && room.settings.wordEach ? t('chat.againstHint') : undefined}
        onChange={(next) => next && choose(next, props)}
      />
      {value && (
        <details>
          <summary>{t('chat.bots')}</summary>
          <div class="stack tight">
            <p class="hint">{t('chat.botsHint')}</p>
            <code class="chat-request" translate={false}>
              {EXAMPLE_REQUEST}
            </code>
            <CopyButton label={t('chat.copyKey')} content={value.key} />
            <CopyButton label={t('chat.copyPlain')} content={overlay} onCopied={begin} />
            <ConfirmButton
              icon="retry"
              label={t('chat.renew')}
              question={t('chat.renewQuestion')}
              onConfirm={renew}
            />
          </div>
        </details>
      )}
    </section>
  );
}

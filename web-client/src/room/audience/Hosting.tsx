import { useState } from 'preact/hooks';
import { usePublicRoot } from '../../connection/usePublicRoot';
import type { FieldsProps } from '../../games/game';
import { formatDuration } from '../../i18n/format';
import { type OverlayOptions, overlayQuery } from '../../overlay/options';
import { audienceOf } from '../../protocol/room';
import { Button } from '../../ui/Button';
import { CopyButton } from '../../ui/CopyButton';
import { DialogButton } from '../../ui/Dialog';
import { Choice, Select, Switch } from '../../ui/fields';
import { formatOf } from '../format/catalogue';
import { text as playText } from '../play/text';
import { text as roomText } from '../text';
import { type LiveView, seated, sendCommand, type View } from '../view';
import { text } from './text';

const VOTE_SECONDS = [3, 5, 10, 15, 20, 30, 45, 60, 120];

export function AddAudience({ view }: { view: LiveView }) {
  const { settings } = view.room;
  const players = seated(view);
  if (
    audienceOf(players) ||
    players.length >= settings.maxPlayers ||
    formatOf(settings).playedAnyTime
  )
    return null;
  return (
    <div class="row fill add-audience">
      <Button icon="people" onClick={() => sendCommand(view.connection, 'addAudience', {})}>
        {text.add}
      </Button>
    </div>
  );
}

/** The audience either plays or sees every move, so only one of its settings applies. */
export function AudienceFields({ view, settings, offers, change }: FieldsProps & { view: View }) {
  if (audienceOf(seated(view)))
    return (
      <Select
        label={text.voteSeconds}
        value={settings.voteSeconds}
        values={VOTE_SECONDS}
        format={formatDuration}
        onChange={(voteSeconds) => change({ voteSeconds })}
      />
    );
  if (!offers('audienceSees')) return null;
  return (
    <Switch
      label={text.letters}
      hint={text.lettersHint}
      value={settings.audienceSees === 'moves'}
      onChange={(on) => change({ audienceSees: on ? 'moves' : 'rivals' })}
    />
  );
}

export function OverlayButton({ code }: { code: string }) {
  const [options, setOptions] = useState<OverlayOptions>({
    show: 'boards',
    code: false,
    today: false,
  });
  const change = (fields: Partial<OverlayOptions>) => setOptions({ ...options, ...fields });
  const address = `${usePublicRoot()}r/${code}/overlay${overlayQuery(options)}`;
  return (
    <DialogButton icon="play" label={text.overlay}>
      <p>{text.overlayHint}</p>
      <Choice
        label={text.overlayShows}
        value={options.show}
        options={[
          ['boards', playText.boards],
          ['standings', roomText.standings],
          ['votes', text.overlayVotes],
        ]}
        onChange={(show) => change({ show })}
      />
      <Switch label={text.overlayCode} value={options.code} onChange={(code) => change({ code })} />
      <Switch
        label={text.showToday}
        value={options.today}
        onChange={(today) => change({ today })}
      />
      <CopyButton kind="primary" label={text.copyOverlay} content={address} />
    </DialogButton>
  );
}

import { useState } from 'preact/hooks';
import { usePublicRoot } from '../connection/usePublicRoot';
import { t } from '../i18n/texts';
import { CopyButton } from '../ui/CopyButton';
import { DialogButton } from '../ui/Dialog';
import { Choice, Switch } from '../ui/fields';
import { type OverlayOptions, overlayQuery } from './options';

export function OverlayButton({ code }: { code: string }) {
  const [options, setOptions] = useState<OverlayOptions>({
    show: 'boards',
    code: false,
    today: false,
  });
  const change = (fields: Partial<OverlayOptions>) => setOptions({ ...options, ...fields });
  const address = `${usePublicRoot()}r/${code}/overlay${overlayQuery(options)}`;
  return (
    <DialogButton icon="play" label={t('audience.overlay')}>
      <p>{t('audience.overlayHint')}</p>
      <Choice
        label={t('audience.overlayShows')}
        value={options.show}
        options={[
          ['boards', t('play.boards')],
          ['standings', t('room.standings')],
          ['votes', t('audience.overlayVotes')],
        ]}
        onChange={(show) => change({ show })}
      />
      <Switch
        label={t('lobby.showCode')}
        value={options.code}
        onChange={(code) => change({ code })}
      />
      <Switch
        label={t('audience.showToday')}
        value={options.today}
        onChange={(today) => change({ today })}
      />
      <CopyButton kind="primary" label={t('audience.copyOverlay')} content={address} />
    </DialogButton>
  );
}

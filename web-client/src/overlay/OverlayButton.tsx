import { useState } from 'preact/hooks';
import { usePublicRoot } from '../connection/usePublicRoot';
import { text } from '../room/audience/text';
import { text as playText } from '../room/play/text';
import { text as roomText } from '../room/text';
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

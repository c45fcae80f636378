import { usePublicRoot } from '../../connection/usePublicRoot';
import { t } from '../../i18n/texts';
import { modeOf } from '../../modes/catalogue';
import { CopyButton } from '../../ui/CopyButton';
import { formatOf } from '../format/catalogue';
import { ChallengeButton } from '../format/challenge/ChallengeButton';
import { type LiveView, type RoundProps, seated } from '../view';
import { resultAsText } from './resultAsText';

/** Whether the viewer played with no friend, so that the room's own link would be of no use to one. */
function canChallenge({ view, round }: RoundProps): boolean {
  const alone = view.hosting && seated(view).every(({ me, bot }) => me || bot);
  const settled = round.state === 'over' || formatOf(round.settings).playedAnyTime;
  return (
    alone &&
    settled &&
    !!modeOf(round.settings).pace.takesLatecomers &&
    !!view.me?.board?.moves.length
  );
}

export function Share({ kind, ...props }: RoundProps<LiveView> & { kind?: 'primary' }) {
  const { view, round } = props;
  const root = usePublicRoot();
  const result = resultAsText(view, round);
  if (!result) return null;
  const alone = canChallenge(props);
  const address = alone ? root : `${root}r/${view.room.code}`;
  const content = [...result, address].filter(Boolean).join('\n\n');
  return (
    <>
      <CopyButton share kind={kind} label={t('results.share')} content={content} />
      {alone && <ChallengeButton {...props} />}
    </>
  );
}

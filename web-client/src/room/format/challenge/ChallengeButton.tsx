import { t } from '../../../i18n/texts';
import { DialogButton } from '../../../ui/Dialog';
import { lazy } from '../../../ui/lazy';
import type { LiveView, RoundProps } from '../../view';

const SendChallenge = lazy(async () => (await import('./SendChallenge')).SendChallenge);

export function ChallengeButton(props: RoundProps<LiveView>) {
  return (
    <DialogButton icon="people" label={t('challenge.challengeFriend')}>
      <SendChallenge {...props} />
    </DialogButton>
  );
}

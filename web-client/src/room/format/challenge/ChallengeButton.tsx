import { t } from '../../../i18n/texts';
import { DialogButton } from '../../../ui/Dialog';
import { lazy } from '../../../ui/lazy';
import type { LiveView, RoundProps } from '../../view';

const SendChallenge = lazy(async () => (await import('./SendChallenge')).SendChallenge);

export function ChallengeButton({ kind, ...props }: RoundProps<LiveView> & { kind?: 'primary' }) {
  return (
    <DialogButton kind={kind} icon="share" label={t('challenge.challengeFriend')}>
      <SendChallenge {...props} />
    </DialogButton>
  );
}

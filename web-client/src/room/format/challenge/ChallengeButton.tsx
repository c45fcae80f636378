import { DialogButton } from '../../../ui/Dialog';
import { lazy } from '../../../ui/lazy';
import type { LiveView, RoundProps } from '../../view';
import { text } from './text';

const SendChallenge = lazy(async () => (await import('./SendChallenge')).SendChallenge);

export function ChallengeButton({ kind, ...props }: RoundProps<LiveView> & { kind?: 'primary' }) {
  return (
    <DialogButton kind={kind} icon="share" label={text.challengeFriend}>
      <SendChallenge {...props} />
    </DialogButton>
  );
}

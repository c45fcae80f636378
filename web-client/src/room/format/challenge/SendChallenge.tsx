import { createChallenge } from '../../../connection/api';
import { useRoomAddress } from '../../../connection/usePublicRoot';
import { t } from '../../../i18n/texts';
import { savedInTab } from '../../../state/saved';
import { CopyButton } from '../../../ui/CopyButton';
import { useLoaded } from '../../../ui/hooks';
import { WaitingDots } from '../../../ui/Notice';
import { LinkButton } from '../../../ui/navigation';
import { LoadFailure } from '../../../ui/Problem';
import { NameFirst } from '../../people/NameFirst';
import type { LiveView, RoundProps } from '../../view';
import { challengeMessage } from './message';
import './challenge.css';

/** Sending it to a second friend must put both in one challenge. */
async function challengeFrom(code: string, round: number): Promise<string> {
  const made = savedInTab(`challenge.${code}.${round}`, '');
  if (!made.read()) made.write(await createChallenge(code, round));
  return made.read();
}

function Message({ view, round }: RoundProps) {
  const {
    value: code,
    error,
    reload,
  } = useLoaded(() => challengeFrom(view.room.code, round.number), []);
  const message = challengeMessage(round, view.me?.board, useRoomAddress(code ?? ''));
  if (error) return <LoadFailure error={error} retry={reload} />;
  if (!code) return <WaitingDots />;
  return (
    <>
      <p class="sent-message" translate={false}>
        {message}
      </p>
      <p class="hint">{t('challenge.sendHint')}</p>
      <CopyButton share kind="primary" label={t('challenge.send')} content={message} />
      <LinkButton to={`r/${code}`}>{t('challenge.follow')}</LinkButton>
    </>
  );
}

/** Makes a challenge of the viewer's finished board, and offers its link. */
export function SendChallenge({ view, round }: RoundProps<LiveView>) {
  return (
    <NameFirst view={view} question={t('challenge.whoFrom')}>
      <Message view={view} round={round} />
    </NameFirst>
  );
}

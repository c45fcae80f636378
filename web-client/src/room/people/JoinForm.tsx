import { useState } from 'preact/hooks';
import { t } from '../../i18n/texts';
import { modeOf } from '../../modes/catalogue';
import { audienceOf, isOpen } from '../../protocol/room';
import type { ErrorCode } from '../../protocol/vocabulary';
import { useStore } from '../../state/store';
import { Icon } from '../../ui/Icon';
import { lazy } from '../../ui/lazy';
import { formatOf } from '../format/catalogue';
import { isSetter } from '../play/Clue';
import { type LiveView, seated } from '../view';
import { admissionRefusals } from './admission';
import { VisitorsClaim } from './Claims';
import { NameForm } from './NameForm';
import './people.css';

const JoinWithPin = lazy(async () => (await import('../roster/JoinWithPin')).JoinWithPin);

function whyNoSeat(view: LiveView, refusal: ErrorCode | undefined): string | undefined {
  const { maxPlayers, seating } = view.room.settings;
  if (refusal === 'KICKED') return t('people.kicked');
  if (seated(view).length >= maxPlayers) return t('people.full');
  if (view.hosting) return undefined;
  if (seating === 'locked') return t('people.locked');
  if (seating !== 'invite') return undefined;
  if (view.invitation === undefined) return t('people.inviteOnly');
  return refusal === 'INVITE_ONLY' ? t('people.invitationEnded') : undefined;
}

function hintFor(view: LiveView): string | undefined {
  const {
    room: { round, settings },
    hosting,
    players,
  } = view;
  if (round?.state !== 'playing')
    return hosting && formatOf(settings).startedByHost ? t('people.hostMayWatch') : undefined;
  const waits = players.some((player) => player.me) || isSetter(view, round);
  return modeOf(round.settings).pace.takesLatecomers && !waits
    ? t('people.joinsNow')
    : t('people.joinsNext');
}

/** For a viewer without a seat: the way to one, or the reason that there is none. */
export function JoinForm({ view }: { view: LiveView }) {
  const { invitation } = view;
  const refusal = useStore(admissionRefusals)[view.room.code];
  const [taken, setTaken] = useState<string>();
  if (view.me) return null;
  if (view.room.roster && !view.owning) return <JoinWithPin view={view} />;
  const obstacle = whyNoSeat(view, refusal);
  const audience = audienceOf(seated(view));
  const votes = !view.hosting && refusal !== 'KICKED' && audience !== undefined;
  const running = view.room.round?.state === 'playing';
  // While the vote is open, only somebody who wants a seat comes here.
  const awaitsVote = votes && !(running && isOpen(audience.board));
  const hint = obstacle ? !votes && t('people.mayWatch') : hintFor(view);
  return (
    <section class="card join stack tight" data-open={!obstacle}>
      {awaitsVote && (
        <div class="join-vote">
          <h2>{t('audience.youVote')}</h2>
          <p class="muted">{running ? t('audience.votesLater') : t('audience.mayVote')}</p>
        </div>
      )}
      <h2>
        {obstacle && <Icon name="lock" />}
        {obstacle ?? (awaitsVote ? t('audience.orSeat') : t('people.takeSeat'))}
      </h2>
      {!obstacle && (
        <NameForm connection={view.connection} invitation={invitation} onTaken={setTaken} />
      )}
      {refusal !== 'KICKED' && !view.room.counts && (
        <VisitorsClaim view={view} taken={taken} listed={!!obstacle} />
      )}
      {hint && <p class="hint">{hint}</p>}
    </section>
  );
}

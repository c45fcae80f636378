import { RecoveryOffer } from '../../account/lazy';
import { t } from '../../i18n/texts';
import { modeOf, streamLink } from '../../modes/catalogue';
import { audienceOf } from '../../protocol/room';
import { ReactionBar } from '../audience/Reactions';
import { ReportLink } from '../desk/controls';
import { formatOf } from '../format/catalogue';
import { Preparation } from '../Preparation';
import type { PanelProps } from '../panel';
import { JoinForm } from '../people/JoinForm';
import { StartButton } from '../StartButton';
import { usePurpose } from '../settings/purpose';
import { StudyButton } from '../study/StudyButton';
import { type LiveView, seated } from '../view';
import { Arrivals } from './Arrivals';
import { ChosenMode } from './ChosenMode';
import { Invite } from './Invite';
import { WaitingForHost } from './WaitingForHost';
import './lobby.css';

function NextStep({ view, forClass }: { view: LiveView; forClass: boolean }) {
  if (!formatOf(view.room.settings).startedByHost) return null;
  if (!view.hosting)
    return view.me || audienceOf(seated(view)) ? <WaitingForHost view={view} /> : null;
  // A host can bring what a round needs before anybody has come.
  const { room } = view;
  if (seated(view).length === 0 && !modeOf(room.settings).preparation?.obstacle(room)?.remedy)
    return <p class="muted">{t('lobby.needsPlayer')}</p>;
  // A teacher is not expected to play.
  return view.me || forClass ? (
    <StartButton view={view} label={t('lobby.start')} />
  ) : (
    <StartButton view={view} kind="plain" label={t('lobby.startWatching')} />
  );
}

/** The game, who is here, how to invite, and Start: one screen of a phone. The rest is in dialogs. */
export function Lobby({ view, open }: PanelProps) {
  const purpose = usePurpose(view.room);
  const forClass = purpose === 'class' && view.hosting;
  const forStream = purpose === 'stream' && view.owning;
  return (
    <main class="page lobby stack">
      <div class="columns">
        <div class="stack">
          {forStream && streamLink && (
            <streamLink.Setup room={view.room} connection={view.connection} />
          )}
          <ChosenMode view={view} open={open} />
          {!forClass && <JoinForm view={view} />}
          <Preparation view={view} />
        </div>
        <div class="stack">
          <Arrivals view={view} />
          <section class="card stack tight" aria-label={t('room.invite')}>
            <Invite view={view} more={() => open('invite')} />
          </section>
          {forClass && !view.me && (
            <details>
              <summary>{t('desk.playToo')}</summary>
              <JoinForm view={view} />
            </details>
          )}
          <StudyButton view={view} />
          <ReportLink view={view} />
          {(forClass || view.room.settings.club) && view.owning && <RecoveryOffer />}
          {!view.hosting && view.me && <ReactionBar view={view} />}
        </div>
      </div>
      <div class="next-step">
        <NextStep view={view} forClass={forClass} />
      </div>
    </main>
  );
}

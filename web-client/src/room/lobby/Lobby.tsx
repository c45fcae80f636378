import { t } from '../../i18n/texts';
import { modeOf } from '../../modes/catalogue';
import { audienceOf } from '../../protocol/room';
import { ReactionBar } from '../audience/Reactions';
import { TrustNote } from '../audience/Trust';
import { WatcherCount } from '../audience/WatcherCount';
import { ReportLink } from '../desk/controls';
import { formatOf } from '../format/catalogue';
import { HowToPlay } from '../HowToPlay';
import { Preparation } from '../Preparation';
import { JoinForm } from '../people/JoinForm';
import { SeatList } from '../people/SeatList';
import { StartButton } from '../StartButton';
import { SettingsForm } from '../settings/LazySettingsForm';
import { usePurpose } from '../settings/purpose';
import { TeamMark } from '../teams/TeamMark';
import { type LiveView, seated } from '../view';
import { Invite } from './Invite';
import { SettingsSummary } from './SettingsSummary';
import { WaitingForHost } from './WaitingForHost';
import './lobby.css';

function NextStep({ view, forClass }: { view: LiveView; forClass: boolean }) {
  if (!formatOf(view.room.settings).startedByHost) return null;
  if (!view.hosting)
    return view.me || audienceOf(seated(view)) ? <WaitingForHost view={view} /> : null;
  // A host can bring what a round needs before anybody has come.
  const { room } = view;
  if (seated(view).length === 0 && !modeOf(room.settings).preparation?.obstacle(room)?.remedy)
    return null;
  // A teacher is not expected to play.
  return view.me || forClass ? (
    <StartButton view={view} label={t('lobby.start')} />
  ) : (
    <StartButton view={view} kind="plain" label={t('lobby.startWatching')} />
  );
}

export function Lobby({ view }: { view: LiveView }) {
  const { settings, watching } = view.room;
  const taken = seated(view).length;
  const { startedByHost } = formatOf(settings);
  const forClass = usePurpose(view.room) === 'class' && view.hosting;
  const team = view.me?.team;
  const invite = (
    <section class="card stack" aria-label={t('room.invite')}>
      <Invite view={view} />
    </section>
  );
  return (
    <main class="page lobby stack">
      <div>
        <h1 translate={!settings.title}>{settings.title ?? t(modeOf(settings).game.name)}</h1>
        <SettingsSummary settings={settings} />
        <TrustNote view={view} settings={settings} />
        {team && (
          <p class="tag accent">
            <span aria-hidden="true">
              <TeamMark team={team} />
            </span>
            {t('teams.yours', { team: t('teams.name', { team }) })}
          </p>
        )}
      </div>
      <div class="columns">
        <div class="stack">
          {forClass ? (
            !view.me && (
              <details>
                <summary>{t('desk.playToo')}</summary>
                <JoinForm view={view} />
              </details>
            )
          ) : (
            <JoinForm view={view} />
          )}
          <ReportLink view={view} />
          <Preparation view={view} />
          {view.hosting && invite}
          <section class="card stack tight" aria-label={t('lobby.players')}>
            <div class="row spread">
              <h2>
                {t('lobby.players')} <span class="tag">{`${taken}/${settings.maxPlayers}`}</span>
              </h2>
              <WatcherCount count={watching} />
            </div>
            {taken === 0 && (
              <p class="muted">
                {startedByHost ? t('lobby.needsPlayer') : t('club.opensWithMember')}
              </p>
            )}
            <SeatList view={view} />
          </section>
          {!view.hosting && invite}
        </div>
        <div class="stack">
          <section class="card stack">
            <h2>{view.hosting ? t('settings.title') : t('room.help')}</h2>
            {view.hosting ? <SettingsForm view={view} /> : <HowToPlay settings={settings} />}
          </section>
          <ReactionBar connection={view.connection} />
        </div>
      </div>
      <div class="next-step">
        <NextStep view={view} forClass={forClass} />
      </div>
    </main>
  );
}

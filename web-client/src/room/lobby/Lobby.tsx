import { gameOf } from '../../games/catalogue';
import { audienceOf } from '../../protocol/room';
import { TrustNote } from '../audience/Trust';
import { ReportLink } from '../desk/controls';
import { text as deskText } from '../desk/text';
import { formatOf } from '../format/catalogue';
import { text as clubText } from '../format/club/text';
import { HowToPlay } from '../HowToPlay';
import { Preparation } from '../Preparation';
import { JoinForm } from '../people/JoinForm';
import { SeatList } from '../people/SeatList';
import { ReactionBar } from '../Reactions';
import { StartButton } from '../StartButton';
import { SettingsForm } from '../settings/LazySettingsForm';
import { usePurpose } from '../settings/purpose';
import { text as settingsText } from '../settings/text';
import { TeamMark } from '../teams/TeamMark';
import { text as teamText } from '../teams/text';
import { text as roomText } from '../text';
import { type LiveView, seated } from '../view';
import { WatcherCount } from '../WatcherCount';
import { Invite } from './Invite';
import { SettingsSummary } from './SettingsSummary';
import { text } from './text';
import { WaitingForHost } from './WaitingForHost';
import './lobby.css';

function NextStep({ view, forClass }: { view: LiveView; forClass: boolean }) {
  if (!formatOf(view.room.settings).startedByHost) return null;
  if (!view.hosting)
    return view.me || audienceOf(seated(view)) ? <WaitingForHost view={view} /> : null;
  // A host can bring what a round needs before anybody has come.
  const { room } = view;
  if (seated(view).length === 0 && !gameOf(room.settings).obstacle?.(room)?.remedy) return null;
  // A teacher is not expected to play.
  return view.me || forClass ? (
    <StartButton view={view} label={text.start} />
  ) : (
    <StartButton view={view} kind="plain" label={text.startWatching} />
  );
}

export function Lobby({ view }: { view: LiveView }) {
  const { settings, watching } = view.room;
  const taken = seated(view).length;
  const { startedByHost } = formatOf(settings);
  const forClass = usePurpose(view.room) === 'class' && view.hosting;
  const team = view.me?.team;
  const invite = (
    <section class="card stack" aria-label={roomText.invite}>
      <Invite view={view} />
    </section>
  );
  return (
    <main class="page lobby stack">
      <div>
        <h1 translate={!settings.title}>{settings.title ?? gameOf(settings).text.name}</h1>
        <SettingsSummary settings={settings} />
        <TrustNote view={view} settings={settings} />
        {team && (
          <p class="tag accent">
            <span aria-hidden="true">
              <TeamMark team={team} />
            </span>
            {teamText.yours(teamText.name(team))}
          </p>
        )}
      </div>
      <div class="columns">
        <div class="stack">
          {forClass ? (
            !view.me && (
              <details>
                <summary>{deskText.playToo}</summary>
                <JoinForm view={view} />
              </details>
            )
          ) : (
            <JoinForm view={view} />
          )}
          <ReportLink view={view} />
          <Preparation view={view} />
          {view.hosting && invite}
          <section class="card stack tight" aria-label={text.players}>
            <div class="row spread">
              <h2>
                {text.players} <span class="tag">{`${taken}/${settings.maxPlayers}`}</span>
              </h2>
              <WatcherCount count={watching} />
            </div>
            {taken === 0 && (
              <p class="muted">{startedByHost ? text.needsPlayer : clubText.opensWithMember}</p>
            )}
            <SeatList view={view} />
          </section>
          {!view.hosting && invite}
        </div>
        <div class="stack">
          <section class="card stack">
            <h2>{view.hosting ? settingsText.title : roomText.help}</h2>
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

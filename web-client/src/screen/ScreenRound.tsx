import { useRoomAddress } from '../connection/usePublicRoot';
import { t } from '../i18n/texts';
import { modeOf } from '../modes/catalogue';
import { audienceOf, isOpen } from '../protocol/room';
import { Ballot } from '../room/audience/Ballot';
import { WatcherCount } from '../room/audience/WatcherCount';
import { formatOf } from '../room/format/catalogue';
import { NextRoundIn } from '../room/format/NextRoundByHost';
import { NightNews } from '../room/format/night/NightNews';
import { Countdown } from '../room/play/Countdown';
import { RoundBar } from '../room/play/RoundBar';
import { Outcome } from '../room/results/Outcome';
import { verdictOf } from '../room/results/verdict';
import { byStanding, podiumOf } from '../room/standings/ranking';
import { TeamBars } from '../room/teams/TeamBars';
import type { RoundProps, View } from '../room/view';
import { QrCode } from '../ui/QrCode';
import { CallLine } from './CallLine';
import { Leaderboard } from './Leaderboard';
import { Paged } from './Paged';
import { scanPrompt } from './scanPrompt';
import { Stage } from './stage/Stage';
import { stageCards } from './stage/StageCard';
import './screenRound.css';
import './winnerReveal.css';

interface ScreenProps extends RoundProps {
  codeHidden: boolean;
}

export function JoinCard({ view }: { view: View }) {
  const { code } = view.room;
  return (
    <div class="card screen-join">
      <QrCode address={useRoomAddress(code)} label={t('lobby.qr')} />
      <p>
        {scanPrompt(view)} <b translate={false}>{code}</b>
      </p>
    </div>
  );
}

function Sidebar({ view, round, codeHidden }: ScreenProps) {
  const { watching } = view.room;
  return (
    <div class={`screen-side ${modeOf(round.settings).boards.shape}`}>
      {isOpen(audienceOf(view.racers)?.board) && <Ballot view={view} round={round} />}
      {view.room.settings.teams > 0 && (
        <div class="card screen-teams">
          <TeamBars view={view} />
        </div>
      )}
      <section class="card" aria-label={t('room.standings')}>
        <div class="row spread">
          <h2>{t('room.standings')}</h2>
          <WatcherCount count={watching} />
        </div>
        <Leaderboard view={view} round={round} />
      </section>
      {!codeHidden && <JoinCard view={view} />}
    </div>
  );
}

export function RunningRound(props: ScreenProps) {
  const { view, round } = props;
  const racers = view.racers.filter(({ kicked }) => !kicked);
  const { Screen } = modeOf(round.settings);
  return (
    <main class="screen-round">
      <div class="screen-main">
        <RoundBar view={view} round={round} />
        {Screen ? (
          <Screen racers={racers} round={round} />
        ) : (
          <>
            <Stage racers={racers} round={round} />
            <CallLine racers={racers} round={round} />
          </>
        )}
        <Countdown view={view} round={round} />
      </div>
      <Sidebar {...props} />
    </main>
  );
}

export function FinishedRound(props: ScreenProps) {
  const { view, round } = props;
  const ordered = byStanding(view.racers);
  const { places: players, teams } = verdictOf(view, round);
  const steps = teams.length > 0 ? Math.min(3, teams.length) : podiumOf(players).length;
  return (
    <main class="screen-round finished" style={{ '--steps': round.next ? 1 : steps }}>
      <div class="screen-main">
        <Outcome
          view={view}
          round={round}
          note={formatOf(round.settings).outdatedNote?.(round, view.room.settings)}
        />
        {round.next && <NightNews view={view} round={round} />}
        {!round.settings.playlist && (
          <Paged
            class={`stage final-boards ${modeOf(round.settings).boards.shape}`}
            items={ordered}
          >
            {stageCards({ racers: view.racers, round })}
          </Paged>
        )}
        {round.nextAt && <NextRoundIn room={view.room} at={round.nextAt} />}
      </div>
      <Sidebar {...props} />
    </main>
  );
}

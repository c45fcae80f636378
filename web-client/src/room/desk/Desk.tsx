import { useState } from 'preact/hooks';
import { serverNow } from '../../connection/clock';
import { formatDuration } from '../../i18n/format';
import { t } from '../../i18n/texts';
import type { Player } from '../../modes/props';
import { useInterval, useRedraw } from '../../ui/hooks';
import { EndRound } from '../people/EndRound';
import { JoinForm } from '../people/JoinForm';
import { ManagePlayer } from '../people/ManagePlayer';
import { type LiveView, type RoundProps, seated } from '../view';
import { GROUPS, type Group, groupOf, STUCK_SECONDS } from './activity';
import { ClassGuesses } from './ClassGuesses';
import { LockButton, NextClassButton, PauseButton, ReportLink } from './controls';
import './desk.css';

const REDRAW_MILLIS = 1000;

function PlayerGroup({
  view,
  group,
  players,
}: {
  view: LiveView;
  group: Group;
  players: Player[];
}) {
  const [managed, setManaged] = useState<string>();
  const player = view.players.find(({ id }) => id === managed);
  return (
    <>
      {players.length > 0 && (
        <details class={`desk-group ${group}`} open={group === 'stuck' || group === 'offline'}>
          <summary>
            <b>{players.length}</b> {t(`desk.group.${group}`)}
            {group === 'stuck' && (
              <small>{t('desk.stuckHint', { time: formatDuration(STUCK_SECONDS) })}</small>
            )}
          </summary>
          <div class="row">
            {players.map(({ id, name }) => (
              <button key={id} type="button" class="desk-name" onClick={() => setManaged(id)}>
                <bdi translate={false}>{name}</bdi>
              </button>
            ))}
          </div>
        </details>
      )}
      {player && <ManagePlayer view={view} player={player} onClose={() => setManaged(undefined)} />}
    </>
  );
}

function PlayerGroups({ view, round }: RoundProps<LiveView>) {
  // Getting stuck is the one change that no event announces.
  useInterval(useRedraw(), REDRAW_MILLIS);
  const people = seated(view).filter(({ bot, audience, me }) => !bot && !audience && !me);
  const groups = people.map((player) => groupOf(player, round, serverNow()));
  return (
    <div>
      {GROUPS.map((group) => (
        <PlayerGroup
          key={group}
          view={view}
          group={group}
          players={people.filter((_, index) => groups[index] === group)}
        />
      ))}
    </div>
  );
}

/** What a host needs during a round that they don't play, and after it, on one card of a phone. */
export function Desk({ view, round }: RoundProps<LiveView>) {
  return (
    <section class="card desk stack tight" aria-label={t('desk.title')}>
      <h2>{t('desk.title')}</h2>
      <div class="desk-controls">
        <PauseButton view={view} />
        <EndRound view={view} round={round} />
        <LockButton view={view} />
        <ReportLink view={view} />
        <NextClassButton view={view} />
      </div>
      <PlayerGroups view={view} round={round} />
      <ClassGuesses key={round.number} view={view} round={round} />
      {!view.me && (
        <details>
          <summary>{t('desk.playToo')}</summary>
          <JoinForm view={view} />
        </details>
      )}
    </section>
  );
}

import { useState } from 'preact/hooks';
import { formatDate } from '../../i18n/format';
import { t } from '../../i18n/texts';
import { dailyKey, modeOf } from '../../modes/catalogue';
import type { Game } from '../../modes/game';
import type { RoomSummary } from '../../protocol/messages';
import { isDone, type Settings } from '../../protocol/room';
import { NextWord } from '../../room/format/club/NextWord';
import { seenDailies } from '../../state/dailies';
import { useStore } from '../../state/store';
import { Button, IconButton } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Icon } from '../../ui/Icon';
import { lazy } from '../../ui/lazy';
import { LinkButton } from '../../ui/navigation';
import { dailySettingsOf, dateToday, streakClub } from './today';
import './today.css';

const Calendar = lazy(async () => (await import('./Calendar')).Calendar);

interface TodayCardProps {
  game: Game;
  rooms: RoomSummary[];
  playToday(): void;
  playPast(date: string): void;
}

function nextMidnight(): number {
  return new Date().setHours(24, 0, 0, 0);
}

/** The day's word to play, or how it went, with the streak. */
export function TodayCard({ game, rooms, playToday, playPast }: TodayCardProps) {
  const [calendar, setCalendar] = useState(false);
  game.home?.useChoice();
  const settings = dailySettingsOf(game) as Settings;
  const { Board, tally } = modeOf(settings).boards;
  const club = streakClub(rooms, settings);
  const date = dateToday(club);
  const seen = useStore(seenDailies)[dailyKey(settings, date)];
  const counted = club !== undefined && isDone(club.board);
  const board = counted && club.board?.moves.length ? club.board : seen?.board;
  const done = isDone(board);
  const streak = club?.record?.streak ?? 0;

  const action = done ? t('today.countIt') : board ? t('today.goOn') : t('today.play');
  const outcome =
    board?.status === 'solved'
      ? t('today.solved', { tally: tally(board, settings) })
      : t('today.missed');
  const untouched = streak > 0 ? t('today.keepStreak') : t('today.fresh');
  const prompt = board
    ? t('today.begun', { n: board.moves.length })
    : seen
      ? t('today.seen')
      : untouched;
  return (
    <section class="card today-card" aria-label={t('club.todaysWord')}>
      <div class="stack tight">
        <p class="hint">{formatDate(date)}</p>
        <h2>{t('club.todaysWord')}</h2>
        <p>{done ? outcome : prompt}</p>
        {streak > 0 && (
          <p class="streak">
            <Icon name="flame" />
            {t('today.streak', { days: streak })}
          </p>
        )}
      </div>
      <div class={board ? 'today-board' : 'today-picture'} aria-hidden="true">
        {board ? (
          <Board
            board={{
              version: 0,
              status: 'playing',
              onTurn: false,
              tries: 0,
              moves: board.moves.map(({ result, at }) => ({ result, at })),
            }}
            setup={{ settings }}
          />
        ) : (
          <game.intro.Picture />
        )}
      </div>
      <div class="row fill">
        {counted ? (
          <LinkButton to={`r/${club.code}`} kind="primary" icon="chart">
            {t('today.result')}
          </LinkButton>
        ) : (
          <Button kind="primary" icon="play" onClick={playToday}>
            {action}
          </Button>
        )}
        {game.home && <game.home.Choice />}
        <IconButton
          icon="calendar"
          label={t('today.pastWords')}
          onClick={() => setCalendar(true)}
        />
      </div>
      {done && (
        <p class="hint">
          <NextWord at={club?.endsAt ?? nextMidnight()} />
        </p>
      )}
      {calendar && (
        <Dialog title={t('today.pastWords')} onClose={() => setCalendar(false)}>
          <Calendar settings={settings} play={playPast} />
        </Dialog>
      )}
    </section>
  );
}

import { useLayoutEffect } from 'preact/hooks';
import { useRoomAddress } from '../../../connection/usePublicRoot';
import { dateIn, formatDate, joinFacts } from '../../../i18n/format';
import { t } from '../../../i18n/texts';
import { modeOf } from '../../../modes/catalogue';
import { type Board, isOpen } from '../../../protocol/room';
import { CopyButton } from '../../../ui/CopyButton';
import { LinkButton } from '../../../ui/navigation';
import { JoinForm } from '../../people/JoinForm';
import { NameFirst } from '../../people/NameFirst';
import { Boards } from '../../play/Boards';
import { Clue, isSetter } from '../../play/Clue';
import { SpoilerButton } from '../../play/SpoilerButton';
import { RulesInForce } from '../../RulesInForce';
import { OwnResult } from '../../results/OwnResult';
import { compareStanding, solvers } from '../../standings/ranking';
import { Standings } from '../../standings/Standings';
import type { LiveView, RoundProps, View } from '../../view';
import { hostName } from '../../visits/defaultName';
import { toBeat } from './challenge';
import { challengeMessage } from './message';
import { noteFinishers } from './news';
import './challenge.css';

function SendLink({ view, round }: RoundProps) {
  const message = challengeMessage(round, view.me?.board, useRoomAddress(view.room.code));
  return <CopyButton share kind="primary" label={t('challenge.send')} content={message} />;
}

function resultAgainstRival(view: View, board: Board): string | undefined {
  const rival = toBeat(view);
  if (board.status !== 'solved' || !rival) return undefined;
  const lead = compareStanding(rival.board, board);
  const id = lead > 0 ? 'challenge.won' : lead === 0 ? 'challenge.tied' : 'challenge.lost';
  return t(id, { name: rival.name });
}

function headingOf({ view, round }: RoundProps): string {
  const { settings } = view.room;
  const sender = hostName(view.room);
  if (settings.title) return settings.title;
  if (isSetter(view, round)) {
    const done = view.racers.filter(({ board }) => !isOpen(board));
    return done.length > 0
      ? t('challenge.foundYourWord', { found: solvers(done).length, of: done.length })
      : t('challenge.yourWord');
  }
  if (view.hosting)
    return round.settings.date ? t('challenge.pastWord') : t('challenge.yourChallenge');
  return sender ? t('challenge.challenges', { name: sender }) : t('challenge.forYou');
}

/** What a friend who opens the link is up against, and the way to a board. */
function Dare({ view, round }: RoundProps<LiveView>) {
  const mode = modeOf(round.settings);
  const rival = toBeat(view);
  return (
    <>
      <p class="dare">
        {rival
          ? t(rival.board.past ? 'challenge.beat' : 'challenge.canYouBeat', {
              name: rival.name,
              tally: mode.boards.tally(rival.board, round.settings),
            })
          : t('challenge.beFirst')}
      </p>
      <JoinForm view={view} />
    </>
  );
}

export function ChallengePage(props: RoundProps<LiveView>) {
  const { view, round } = props;
  const { settings, daily, endsAt } = round;
  const mode = modeOf(settings);
  const board = view.me?.board;
  const others = view.racers.filter(({ me }) => !me);
  const finishers = others.filter(({ board, left }) => !left && !isOpen(board)).length;
  const sends = isSetter(view, round) || (view.me !== undefined && !board);
  // With the render, since a later effect is dropped if the page is left at once.
  useLayoutEffect(() => noteFinishers(view.room.code, finishers), [finishers]);
  const facts = [
    t(mode.game.name),
    mode.game.variant?.(settings),
    daily && formatDate(daily.date),
    endsAt && t('challenge.openUntil', { date: formatDate(dateIn(undefined, endsAt)) }),
  ];
  return (
    <main class="page challenge stack" data-sends={sends}>
      <div>
        <h1 translate={!view.room.settings.title}>{headingOf(props)}</h1>
        <p class="muted">
          {joinFacts(facts)}
          <RulesInForce settings={settings} />
        </p>
      </div>
      <Clue view={view} round={round} />
      <div class="columns">
        <div class="stack">
          {!view.me && !sends && <Dare {...props} />}
          {board && (
            <OwnResult {...props} board={board} headline={resultAgainstRival(view, board)}>
              <NameFirst view={view} question={t('challenge.challengeFriend')}>
                <SendLink {...props} />
              </NameFirst>
            </OwnResult>
          )}
          {sends && <SendLink {...props} />}
          {(board || sends) && others.length === 0 && <p class="hint">{t('challenge.sendIt')}</p>}
          {(board || sends) && others.length > 0 && (
            <div class="card">
              <Standings view={view} round={round} />
            </div>
          )}
        </div>
        <div class="stack">
          <SpoilerButton view={view} />
          <Boards racers={view.racers} round={round} />
          {board && <LinkButton to="">{t('challenge.playAnother')}</LinkButton>}
        </div>
      </div>
    </main>
  );
}

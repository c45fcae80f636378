import { fetchReview, fetchRoomAsGuest, fetchRound } from '../connection/api';
import { knownGuest, resumeGuest } from '../connection/guest';
import { failedWith, messageOf } from '../connection/http';
import { useRoomAddress } from '../connection/usePublicRoot';
import { t } from '../i18n/texts';
import { modeOf } from '../modes/catalogue';
import { roomOf } from '../protocol/fold';
import type { Room, Round } from '../protocol/room';
import { Clue } from '../room/play/Clue';
import { SpoilerButton } from '../room/play/SpoilerButton';
import { Answers } from '../room/results/Answers';
import { roundLabel } from '../room/roundLabel';
import { useView } from '../room/view';
import { Header } from '../shell/Header';
import { CopyButton } from '../ui/CopyButton';
import { useLoaded } from '../ui/hooks';
import { ErrorPage, Loading } from '../ui/Notice';
import { LinkButton, useTitle } from '../ui/navigation';
import { Analysis } from './Analysis';
import { BackToRoom, StayInRoom } from './BackToRoom';
import { Replay } from './Replay';
import { ReviewSoFar } from './ReviewSoFar';
import { type Frame, framesOf } from './timeline';
import './review.css';

function Reviewed({ frames, room, round }: { frames: Frame[]; room: Room; round: Round }) {
  const view = useView(room, knownGuest()?.id);
  const mode = modeOf(round.settings);
  const address = `${useRoomAddress(room.code)}/rounds/${round.number}`;
  return (
    <main class="page review stack">
      <div class="row spread">
        <div>
          <h1>{`${t(mode.game.name)}: ${t('review.review')}`}</h1>
          <p class="muted">{roundLabel(round, room)}</p>
        </div>
        {round.solution && !view.showSpoilers && (
          <mode.Solution {...round} solution={round.solution} />
        )}
        <SpoilerButton view={view} />
      </div>
      {round.setter && <Clue view={view} round={round} />}
      <Answers round={round} board={view.me?.board} />
      <Replay frames={frames} view={view} round={round} />
      <Analysis view={view} round={round} />
      <div class="row fill">
        <CopyButton label={t('lobby.copyLink')} content={address} />
        {round.number > room.firstRound && (
          <LinkButton to={`r/${room.code}/rounds/${round.number - 1}`}>
            {t('review.earlier')}
          </LinkButton>
        )}
      </div>
      <div class="next-step">
        {(view.me || view.hosting) && <StayInRoom code={room.code} />}
        <BackToRoom code={room.code} />
      </div>
    </main>
  );
}

/** A round that goes on has no replay yet, but a player who is done may have its review. */
async function load(code: string, number: number): Promise<{ frames?: Frame[]; running?: Room }> {
  await resumeGuest();
  try {
    return { frames: framesOf(await fetchRound(code, number)) };
  } catch (error) {
    if (!failedWith(error, 409)) throw error;
    await fetchReview(code, number);
    return { running: roomOf(await fetchRoomAsGuest(code)) };
  }
}

function Content({ code, number }: { code: string; number: number }) {
  const { value: { frames, running } = {}, error } = useLoaded(
    () => load(code, number),
    [code, number],
  );
  if (running?.round) return <ReviewSoFar room={running} round={running.round} />;
  const room = frames?.at(-1)?.room;
  if (frames && room?.round) return <Reviewed frames={frames} room={room} round={room.round} />;
  if (!error) return <Loading />;
  return (
    <ErrorPage title={t('review.unavailable')} detail={messageOf(error)}>
      <BackToRoom code={code} />
    </ErrorPage>
  );
}

export function ReviewPage(props: { code: string; number: number }) {
  useTitle(t('review.review'));
  return (
    <>
      <Header />
      <Content {...props} />
    </>
  );
}

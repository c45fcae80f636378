import { knownGuest } from '../connection/guest';
import { t } from '../i18n/texts';
import { modeOf } from '../modes/catalogue';
import { hasMoved, type Room, type Round, withEveryoneOnline } from '../protocol/room';
import { roundLabel } from '../room/roundLabel';
import { useView } from '../room/view';
import { Analysis } from './Analysis';
import { BackToRoom } from './BackToRoom';

/** The review of a round that goes on, for a player who is done. It has no replay until the end. */
export function ReviewSoFar({ room, round }: { room: Room; round: Round }) {
  const view = useView(withEveryoneOnline(room), knownGuest()?.id);
  const racers = view.racers.filter(({ board }) => hasMoved(board));
  return (
    <main class="page review stack">
      <div>
        <h1>{`${t(modeOf(round.settings).game.name)}: ${t('review.review')}`}</h1>
        <p class="muted">{roundLabel(round, room)}</p>
      </div>
      <Analysis view={{ ...view, racers }} round={round} />
      <p class="hint">{t('review.replayLater')}</p>
      <div class="next-step">
        <BackToRoom code={room.code} />
      </div>
    </main>
  );
}

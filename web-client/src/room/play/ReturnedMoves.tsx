import { useEffect } from 'preact/hooks';
import type { ReturnedMove } from '../../connection/moveQueue';
import type { RoomConnection } from '../../connection/roomConnection';
import { t } from '../../i18n/texts';
import { modeOf } from '../../modes/catalogue';
import { withoutErrorMarker } from '../../protocol/messages';
import { isOpen, type Round } from '../../protocol/room';
import { useStore } from '../../state/store';
import { announce } from '../../ui/announcer';
import { IconButton } from '../../ui/Button';
import { playSound } from '../../ui/device/sound';
import { toast } from '../../ui/toast';
import type { LiveView } from '../view';
import './returned.css';

function reasonOf({ move, refusal }: ReturnedMove, round: Round | undefined): string {
  if (refusal.cause === 'overtaken') {
    const free = round && modeOf(round.settings).pace.moves === 'freely';
    return t(free ? 'play.refusal.playedElsewhere' : 'play.refusal.turnChanged');
  }
  if (refusal.cause !== 'refused') return t(`play.refusal.${refusal.cause}`);
  const explained =
    round && modeOf(round.settings).typing?.explainRefusal(refusal.code, move, round.settings);
  return explained ?? withoutErrorMarker(refusal.message);
}

function written({ move }: ReturnedMove, round: Round | undefined): string {
  return (round && modeOf(round.settings).typing?.asWritten(move)) ?? move;
}

/** Says why a move was not played: in a toast, unless `ReturnedMoves` shows it. */
export function useRefusalNotices({ moves, state }: RoomConnection): void {
  useEffect(
    () =>
      moves.lastRefused.subscribe((refused) => {
        if (!refused) return;
        const reason = reasonOf(refused, state.value.room?.round);
        const listed = moves.state.value.returned.some(({ id }) => id === refused.id);
        if (listed)
          announce(
            `${t('play.notPlayed')}: ${written(refused, state.value.room?.round)}. ${reason}`,
          );
        else toast(reason);
        playSound('refused');
      }),
    [moves],
  );
}

/** Typed moves that were not played, each with its reason, until the player has dealt with it. */
export function ReturnedMoves({ view }: { view: LiveView }) {
  const { moves } = view.connection;
  const { round } = view.room;
  const { returned } = useStore(moves.state);
  if (returned.length === 0) return null;
  return (
    <section class="returned-moves" aria-label={t('play.notPlayed')}>
      <ul>
        {returned.map((one) => (
          <li key={one.id}>
            <p>
              <b translate={false}>{written(one, round)}</b> {reasonOf(one, round)}
            </p>
            {isOpen(view.me?.board) && (
              <IconButton
                icon="edit"
                label={t('play.edit', { move: written(one, round) })}
                onClick={() => moves.edit(one)}
              />
            )}
            <IconButton
              icon="close"
              label={t('play.dismiss', { move: written(one, round) })}
              onClick={() => moves.dismiss(one.id)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

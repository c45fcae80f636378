import { t } from '../../i18n/texts';
import { modeOf } from '../../modes/catalogue';
import type { Round } from '../../protocol/room';
import { Avatar } from '../../ui/avatar/Avatar';
import type { RoundProps, View } from '../view';
import './clue.css';

/** Whether the viewer set the round's word. A host can, without a seat. */
export function isSetter({ room, me, hosting }: View, { setter }: Round): boolean {
  return setter !== undefined && (setter === me?.id || (hosting && setter === room.host));
}

function hintOf({ me }: View, round: Round): string | undefined {
  return modeOf(round.settings).preparation?.hintOf(round, me?.board);
}

/** Above a hint it says "Ana's hint", since "Ana's word" would make the hint look like the answer. */
function labelOf(view: View, round: Round): string | undefined {
  const { setter } = round;
  const hint = hintOf(view, round);
  if (!setter) return hint && t('play.hint');
  if (isSetter(view, round)) return hint ? t('play.yourHint') : t('play.yourWord');
  const name = view.players.find(({ id }) => id === setter)?.name;
  if (name) return hint ? t('play.hintOf', { name }) : t('play.wordOf', { name });
  if (hint) return t('play.hint');
  return setter === view.room.host ? t('play.hostsWord') : undefined;
}

/** The clue for a screen reader. */
export function clueInWords(view: View, round: Round): string {
  return [labelOf(view, round), hintOf(view, round)].filter(Boolean).join(': ');
}

/** Whose word it is, and its hint. A round with neither has no clue. */
export function Clue({ view, round }: RoundProps) {
  const label = labelOf(view, round);
  const hint = hintOf(view, round);
  if (!label) return null;
  const setter = view.players.find(({ id }) => id === round.setter);
  return (
    <div class="clue" style={{ '--hint-length': hint?.length ?? 0 }}>
      {setter && <Avatar look={setter.look} mood="glad" />}
      {/* A long hint scrolls, so the keyboard must reach it. */}
      <p tabIndex={hint ? 0 : undefined}>
        <small>{label}</small> {hint && <bdi translate={false}>{hint}</bdi>}
      </p>
    </div>
  );
}

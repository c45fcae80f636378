import { t } from '../../i18n/texts';
import { modeOf } from '../../modes/catalogue';
import type { Player } from '../../modes/props';
import type { Round } from '../../protocol/room';
import { Avatar } from '../../ui/avatar/Avatar';
import { classes } from '../../ui/classes';
import { nameWidth, widestWord } from '../../ui/nameWidth';
import { formatOf } from '../format/catalogue';
import { podiumOf } from '../standings/ranking';
import type { Verdict } from './verdict';
import './podium.css';

/** The standings have the others of a larger tie. */
const MOST_NAMED = 8;
const NARROWEST_STEP_EMS = 5;
/** Names that need more than this side by side would be too small on a phone, so each step gets a row. */
const WIDEST_EMS = 22;
/** The width of a row's block, beside its names. */
const BLOCK_EMS = 8;

/** A tie stands two abreast where its names are short. */
function widthOf(players: Player[]): number {
  const widest = Math.max(...players.map(({ name }) => widestWord(name)));
  const together = players.reduce((sum, { name }) => sum + nameWidth(name) + 1, 0);
  return Math.max(
    NARROWEST_STEP_EMS,
    widest + 0.4,
    players.length > 1 ? Math.min(together / 2, 12) : 0,
  );
}

interface PodiumProps extends Pick<Verdict, 'places' | 'final'> {
  round: Round;
  /** The mode's own picture shows the winners, so this only names them. */
  named?: boolean;
}

/** The first three places, with totals at the end of a series, and otherwise with the boards' tallies. */
export function Podium({ places, final, round, named }: PodiumProps) {
  const mode = modeOf(round.settings);
  const tieBreak = formatOf(round.settings).playedAnyTime ? undefined : mode.ranking.tieBreak;
  const steps = podiumOf(places).map((step) => ({ ...step, ems: widthOf(step.players) }));
  const abreast = steps.reduce((sum, { ems }) => sum + ems + 0.4, 0);
  const inRows = abreast > WIDEST_EMS;
  const width = inRows ? Math.max(...steps.map(({ ems }) => ems)) + BLOCK_EMS : abreast;
  return (
    <ol
      class={classes('podium', inRows ? 'rows' : !named && 'steps', named && 'named')}
      style={{ '--ems': width }}
    >
      {steps.map(({ place, players, ems }) => {
        const shown = players.slice(0, MOST_NAMED);
        const { score, board } = players[0] as Player;
        return (
          <li key={place} class={`place-${place}`} style={{ '--step-ems': ems }}>
            {!named && (
              <span class={classes('podium-avatars', shown.length > 2 && 'many')}>
                {shown.map(({ id, look, bot }) => (
                  <Avatar key={id} look={look} bot={bot} mood="glad" />
                ))}
              </span>
            )}
            <p class="podium-names">
              {shown.map(({ id, name }) => (
                <bdi key={id} translate={false}>
                  {name}
                </bdi>
              ))}
              {players.length > shown.length && (
                <span>{t('results.andMore', { n: players.length - shown.length })}</span>
              )}
            </p>
            <div>
              <b>{t('room.place', { place })}</b>
              {final
                ? t('room.points', { n: score })
                : board && mode.boards.tally(board, round.settings)}
              {!final && board && <small>{tieBreak?.(board, round)}</small>}
            </div>
          </li>
        );
      })}
    </ol>
  );
}

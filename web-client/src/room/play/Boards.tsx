import { t } from '../../i18n/texts';
import { modeOf } from '../../modes/catalogue';
import { isAwaited } from '../../modes/paces';
import type { BoardProps, OverviewProps, Racer } from '../../modes/props';
import { setupOf } from '../../modes/props';
import { isOut } from '../../protocol/room';
import { classes } from '../../ui/classes';
import { Icon } from '../../ui/Icon';
import { memo } from '../../ui/memo';
import { Name } from '../Name';
import { Medal } from '../standings/badges';
import { statusInWords } from '../standings/status';
import type { RoundProps } from '../view';
import { gridSizes } from './gridSizes';
import './boards.css';

const MOST_FULL_SIZE_BOARDS = 24;

/** Lets a watcher choose one board to see large. */
interface Following {
  followed?: string;
  follow?(id: string | undefined): void;
}

const BoardCard = memo(
  ({
    racer,
    setup,
    followed,
    follow,
  }: { racer: Racer } & Following & Omit<BoardProps, 'board'>) => {
    const { settings } = setup;
    const mode = modeOf(settings);
    const { board } = racer;
    const awaited = isAwaited(board, mode.pace);
    const out = isOut(board);
    const state = board.picked
      ? t('room.picked')
      : awaited
        ? t('room.onTurn')
        : statusInWords(board);
    return (
      <li aria-label={racer.name}>
        <div class={classes('board-card', awaited && 'awaited', out && 'out')}>
          <div class="board-head">
            <Name player={racer} />
            <span class="tally">{mode.boards.tally(board, settings)}</span>
            <span class="visually-hidden">{state}</span>
          </div>
          <div class="board-body">
            <mode.boards.Board board={board} setup={setup} />
          </div>
          {mode.boards.Footer && <mode.boards.Footer board={board} />}
          {follow && (
            <button
              type="button"
              class="follow"
              aria-label={t('audience.follow', { name: racer.name })}
              aria-pressed={followed !== undefined}
              onClick={() => follow(followed ? undefined : racer.id)}
            />
          )}
          {board.rank && <Medal place={board.rank} />}
          {(board.picked || out) && (
            <span class="medal">
              <Icon name={out ? 'close' : 'check'} />
            </span>
          )}
        </div>
      </li>
    );
  },
);

interface BoardsProps extends OverviewProps, Following {
  label?: string;
  /** The racers are a crowd's first few. They change often, so each place keeps its card. */
  leaders?: boolean;
}

/** Boards stay in seat order, so that a viewer's eye can stay on one. */
export function Boards({
  racers,
  round,
  label = t('play.boards'),
  leaders,
  followed,
  follow,
}: BoardsProps) {
  if (racers.length === 0) return null;
  const { shape, width } = modeOf(round.settings).boards;
  const crowd = leaders || racers.length > MOST_FULL_SIZE_BOARDS;
  return (
    <div class={classes('boards', shape, crowd && 'crowd')}>
      <ul aria-label={label} style={gridSizes(racers.length, shape, width?.({ racers, round }))}>
        {racers.map((racer, place) => (
          <BoardCard
            key={leaders ? place : racer.id}
            racer={racer}
            setup={setupOf(round)}
            followed={followed === racer.id ? followed : undefined}
            follow={follow}
          />
        ))}
      </ul>
    </div>
  );
}

/** What a spectator looks at: the game's one picture of everybody, and every board. */
export function Playfield({ view: { racers }, round, ...following }: RoundProps & Following) {
  const mode = modeOf(round.settings);
  return (
    <div class={`playfield ${mode.boards.shape}`}>
      <div class="overview">
        <mode.Overview racers={racers} round={round} followed={following.followed} />
      </div>
      <Boards racers={racers} round={round} {...following} />
    </div>
  );
}

/** The other boards, beside the one that the viewer plays. */
export function Rivals({
  racers,
  round,
  leaders,
}: Pick<BoardsProps, 'racers' | 'round' | 'leaders'>) {
  if (racers.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="rivals" aria-label={t('play.rivals')} tabIndex={0}>
      <Boards racers={racers} round={round} label={t('play.rivals')} leaders={leaders} />
    </section>
  );
}

import { t } from '../../../i18n/texts';
import { Confetti } from '../../../room/results/Confetti';
import { classes } from '../../../ui/classes';
import { useSecondsUntil } from '../../../ui/hooks';
import { nameWidth } from '../../../ui/nameWidth';
import { type Cell, linesOf, rowSize } from '../../wordle/board/lines';
import { WordRow } from '../../wordle/board/Row';
import { casingOf } from '../../wordle/language/letters';
import { outcome } from '../outcome';
import type { ChatRound } from '../state';

function Known({ round: { chat, puzzle } }: { round: ChatRound }) {
  const places = chat?.places ?? [];
  const spoken = places.map(({ letter }) => letter ?? '_').join(' ');
  const outline = { ...puzzle, length: places.length };
  const draw = (cell: Cell, index: number) => {
    if (typeof cell === 'string') return <span key={index} class="gap" data-sign={cell} />;
    const { letter, given, not = [] } = places[cell] ?? {};
    return (
      <span key={index} class={classes('tile', letter && (given ? 'given' : 'correct'))}>
        {letter ?? <s>{not.join('')}</s>}
      </span>
    );
  };
  return (
    <div
      class="tiles wrapped played chat-known"
      style={rowSize(outline)}
      lang={casingOf(puzzle?.language)}
      role="img"
      translate={false}
      aria-label={t('chat.known', { letters: spoken })}
    >
      {linesOf(outline).map((line, index) => (
        <span key={index} class="tile-line">
          {line.map(draw)}
        </span>
      ))}
    </div>
  );
}

function Running({ round, prompt }: { round: ChatRound; prompt: string }) {
  const toStart = useSecondsUntil(round.startsAt, round.pausedAt);
  const toHint = useSecondsUntil(round.turnEndsAt ?? 0, round.pausedAt);
  const clock = toHint > 0 && t('chat.hintIn', { seconds: toHint });
  return (
    <>
      <h2>{round.paused ? t('desk.paused') : toStart > 0 ? t('chat.getReady') : prompt}</h2>
      <Known round={round} />
      {round.puzzle?.hint && <p class="chat-clue">{round.puzzle.hint}</p>}
      <p>{[t('chat.cooldown'), clock].filter(Boolean).join(' · ')}</p>
    </>
  );
}

function Over({ round, owner }: { round: ChatRound; owner: string }) {
  const { solution, spelling, meaning, nextAt, paused } = round;
  const solver = round.chat?.solver;
  const seconds = useSecondsUntil(nextAt ?? 0, round.pausedAt);
  const headline = outcome(round, owner) ?? t('chat.theWordWas');
  const coming = nextAt !== undefined && !paused;
  return (
    <>
      {solver && <Confetti />}
      <h2 style={{ '--ems': nameWidth(headline).toFixed(1) }}>{headline}</h2>
      {solution && (
        <WordRow puzzle={round.puzzle} move={solution} result={'C'.repeat(solution.length)} />
      )}
      {(spelling || meaning) && (
        <p class="chat-clue">{[spelling, meaning].filter(Boolean).join(' · ')}</p>
      )}
      <p>{coming ? t('chat.nextIn', { seconds }) : t('desk.paused')}</p>
    </>
  );
}

interface HeadlineProps {
  round?: ChatRound;
  owner: string;
  prompt(length: number): string;
}

/** How to play and what is known, or who got the word. */
export function Headline({ round, owner, prompt }: HeadlineProps) {
  return (
    <div class={classes('chat-headline', round?.chat?.solver && 'glory')}>
      {!round?.chat ? (
        <h2>{t('chat.notStarted')}</h2>
      ) : round.state === 'playing' ? (
        <Running round={round} prompt={prompt(round.chat.places.length)} />
      ) : (
        <Over round={round} owner={owner} />
      )}
    </div>
  );
}

import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../../i18n/texts';
import { Avatar } from '../../../ui/avatar/Avatar';
import { classes } from '../../../ui/classes';
import type { OverviewProps, Racer } from '../../props';
import { lexiconOf } from '../lexicon';
import type { Guess, WordState } from '../state';
import { rowSize } from './lines';
import { type Draft, Row } from './Row';
import { TRIES } from './tiles';

export function sharesRows({ racers, round }: OverviewProps<WordState>): boolean {
  return round.settings.pace === 'turns' && racers.length > 1;
}

/** When players take turns, each builds on the rows before, so all rows go in one column. */
export function TurnLog({
  racers,
  round,
  drafts,
}: OverviewProps<WordState> & { drafts?: Draft[] }) {
  const played = racers
    .flatMap((racer) => racer.board.moves.map((guess) => ({ racer, guess })))
    .sort((a, b) => a.guess.at - b.guess.at);
  const next = racers.find((racer) => (drafts ? racer.me : racer.board.onTurn));
  // Behind a guess that waits, the next row shows once it has a letter.
  const coming = drafts?.filter(({ letters }, index) => index === 0 || letters) ?? [undefined];
  const lines: { racer: Racer<WordState>; guess?: Guess; draft?: Draft }[] = next
    ? [...played, ...coming.map((draft) => ({ racer: next, draft }))]
    : played;

  const { language, length } = lexiconOf(round);
  const size = rowSize(round.puzzle ?? { length });
  const log = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    log.current?.scrollTo(0, log.current.scrollHeight);
  }, [lines.length, drafts?.at(-1)?.letters]);

  if (!sharesRows({ racers, round })) return null;
  return (
    <section
      ref={log}
      class={classes('turn-log', language === 'ko' && 'spelled korean')}
      style={size}
      aria-label={t('wordle.guesses')}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
    >
      <ol>
        {lines.map(({ racer, guess, draft }, index) => (
          <li key={index}>
            <span class="turn-log-player">
              <Avatar look={racer.look} bot={racer.bot} />
              <span class="clipped" translate={false}>
                {racer.name}
              </span>
            </span>
            <Row length={length} puzzle={round.puzzle} guess={guess} draft={draft} />
          </li>
        ))}
        {Array.from({ length: TRIES / size['--lines'] - lines.length }, (_, index) => (
          <li key={lines.length + index} aria-hidden="true">
            <span class="turn-log-player" />
            <Row length={length} puzzle={round.puzzle} />
          </li>
        ))}
      </ol>
    </section>
  );
}

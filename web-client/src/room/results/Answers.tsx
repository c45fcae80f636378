import { t } from '../../i18n/texts';
import { modeOf } from '../../modes/catalogue';
import type { Board, Round } from '../../protocol/room';
import { classes } from '../../ui/classes';
import './answers.css';

/** Those of a round with several that the viewer may know, with how their own `board` did on each. */
export function Answers({ round, board }: { round: Round; board?: Board }) {
  const { readSolution } = modeOf(round.settings).game;
  const answers = round.answers ?? board?.past ?? [];
  if (answers.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <ol class="answers" aria-label={t('results.answers')} tabIndex={0}>
      {answers.map(({ solution, ...rest }, index) => {
        const answer = solution && readSolution?.({ ...rest, solution });
        const own = board?.past?.[index];
        if (!answer) return null;
        return (
          <li key={index} class={classes(own && (own.solved ? 'solved' : 'missed'))}>
            {own && (
              <span
                class="answer-tries"
                role="img"
                aria-label={
                  own.solved
                    ? t('results.answerSolved', { n: own.tries })
                    : t('results.answerMissed')
                }
              >
                {own.solved ? own.tries : '×'}
              </span>
            )}
            <span translate={false}>
              <b>{answer.written}</b>
              {answer.note && ' · '}
              {answer.note && <bdi>{answer.note}</bdi>}
            </span>
          </li>
        );
      })}
    </ol>
  );
}

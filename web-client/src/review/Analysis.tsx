import { fetchReview } from '../connection/api';
import { t } from '../i18n/texts';
import { modeOf } from '../modes/catalogue';
import { Name } from '../room/Name';
import { Medal } from '../room/standings/badges';
import { byStanding } from '../room/standings/ranking';
import type { RoundProps } from '../room/view';
import { useLoaded } from '../ui/hooks';
import { WaitingDots } from '../ui/Notice';
import { LoadFailure } from '../ui/Problem';

export function Analysis({ view, round }: RoundProps) {
  const {
    value: review,
    error,
    reload,
  } = useLoaded(() => fetchReview(view.room.code, round.number), []);
  const mode = modeOf(round.settings);
  const heading = <h2>{t('review.analysis')}</h2>;
  if (view.showSpoilers)
    return (
      <>
        {heading}
        <p class="muted">{t('review.covered')}</p>
      </>
    );
  if (error) return <LoadFailure error={error} retry={reload} />;
  if (!review) return <WaitingDots />;
  if (review.boards.length === 0) return null;
  const ownFirst = byStanding(view.racers).sort((a, b) => Number(b.me) - Number(a.me));
  return (
    <>
      {heading}
      {review.truncated && <p class="hint">{t('review.truncated')}</p>}
      <div class="columns">
        {ownFirst.map((racer) => {
          const notes = review.boards.find(({ id }) => id === racer.id)?.notes;
          if (!notes) return null;
          return (
            <article key={racer.id} class="card stack tight" aria-label={racer.name}>
              <h3 class="row spread">
                <Name player={racer} />
                {racer.board.rank && <Medal place={racer.board.rank} />}
              </h3>
              <mode.review.Notes notes={notes} board={racer.board} />
            </article>
          );
        })}
      </div>
    </>
  );
}

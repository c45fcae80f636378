import { useState } from 'preact/hooks';
import { t } from '../../i18n/texts';
import { modeOf } from '../../modes/catalogue';
import type { Room } from '../../protocol/room';
import { useLatestRound } from '../../report/latestRound';
import { columnsOf } from '../../report/summary';
import { Button } from '../../ui/Button';
import { WaitingDots } from '../../ui/Notice';
import { LoadFailure } from '../../ui/Problem';
import type { LiveView, RoundProps } from '../view';

/** Each word that somebody has tried, and the first, with everybody's guesses at it. */
function Uncovered({ room }: { room: Room }) {
  const { result, error, reload } = useLatestRound(room);
  if (!result) return error ? <LoadFailure error={error} retry={reload} /> : <WaitingDots />;

  const words = columnsOf([result]).filter(
    ({ attempts }, index) => attempts.size > 0 || index === 0,
  );
  return (
    <>
      {words.map(({ key, heading, note, attempts }) => (
        <div key={key} class="desk-answer" translate={false}>
          <h3>
            {heading} <bdi class="hint">{note}</bdi>
          </h3>
          {attempts.size === 0 && <p class="muted">{t('desk.noGuess')}</p>}
          <dl>
            {result.boards
              .filter(({ id }) => attempts.has(id))
              .map(({ id, name }) => (
                <div key={id}>
                  <dt>{name}</dt>
                  <dd>
                    {attempts.get(id)?.moves.join(', ')}
                    {attempts.get(id)?.status === 'solved' && ' ✓'}
                  </dd>
                </div>
              ))}
          </dl>
        </div>
      ))}
    </>
  );
}

/** For a teacher who only watches. Nothing is fetched before the tap, since the desk may be on show. */
export function ClassGuesses({ view, round }: RoundProps<LiveView>) {
  const [shown, setShown] = useState(false);
  const teaches =
    view.owning && !view.me && modeOf(round.settings).vocabulary?.playsList(round.settings);
  if (!teaches || round.state !== 'playing') return null;

  return (
    <>
      <Button icon="eye" onClick={() => setShown(!shown)}>
        {shown ? t('desk.cover') : t('desk.uncover')}
      </Button>
      {shown && <Uncovered room={view.room} />}
    </>
  );
}

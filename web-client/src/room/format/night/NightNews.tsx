import { modeOf } from '../../../modes/catalogue';
import type { RoundProps } from '../../view';
import { Awards } from './Awards';
import { NextUp } from './NextUp';
import { upcoming } from './upcoming';

/** For a screen that others watch, once a round is over: what comes next, or else the awards. */
export function NightNews({ view, round }: RoundProps) {
  if (!round.next) return <Awards view={view} />;
  const room = upcoming(view.room);
  const prompt = modeOf(room.settings).preparation?.prompt(room);
  return (
    <section class="card night-news">
      <NextUp view={view} />
      {prompt && <b>{prompt}</b>}
    </section>
  );
}

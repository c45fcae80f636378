import { useEffect } from 'preact/hooks';
import { t } from '../../i18n/texts';
import type { Intro } from '../../modes/intro';
import { noteMet } from './met';
import './intro.css';

export function IntroPicture({ intro }: { intro: Pick<Intro, 'Picture'> }) {
  return (
    <span class="intro-picture" aria-hidden="true">
      <intro.Picture />
    </span>
  );
}

/** A picture and two lines. Whoever has been shown them is not shown them again during play. */
export function Explanation({ intro }: { intro: Omit<Intro, 'line'> }) {
  useEffect(() => noteMet(intro), [intro]);
  return (
    <div class="explanation">
      <IntroPicture intro={intro} />
      <div>
        {intro.explanation.map((line) => (
          <p key={line}>{t(line)}</p>
        ))}
      </div>
    </div>
  );
}

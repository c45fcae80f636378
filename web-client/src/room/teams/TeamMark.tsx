import { t } from '../../i18n/texts';
import './teams.css';

/** A shape for each colour, so that teams differ without colour too. */
const SHAPES = [
  'M12 3l10 18H2z',
  'M3.5 3.5h17v17h-17z',
  'M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19',
  'M12 1.5L22.5 12 12 22.5 1.5 12z',
  'M12 2l3.1 6.4 7 1-5.1 4.9 1.2 7-6.2-3.3-6.2 3.3 1.2-7L1.9 9.4l7-1z',
  'M7 3.3h10L22 12l-5 8.7H7L2 12z',
];

export function TeamMark({ team }: { team: number }) {
  return (
    <svg
      class={`team-mark team-${team}`}
      viewBox="0 0 24 24"
      role="img"
      aria-label={t('teams.name', { team })}
    >
      <path d={SHAPES[team - 1]} />
    </svg>
  );
}

import { t } from '../../../i18n/texts';
import { Icon } from '../../../ui/Icon';
import { Name } from '../../Name';
import type { View } from '../../view';
import './night.css';

/** A later server may have others, which are left out. */
const KINDS = [
  'wins',
  'stumped',
  'quickSolves',
  'lastTries',
  'falls',
  'dares',
  'calls',
  'knockdowns',
] as const;

export function Awards({ view }: { view: View }) {
  const awards = view.players.flatMap((player) => {
    const kind = KINDS.find((known) => known === player.award?.kind);
    return kind && player.award ? [{ player, kind, n: player.award.count }] : [];
  });
  if (awards.length === 0) return null;
  return (
    <ul class="awards" aria-label={t('night.awards')}>
      {awards.map(({ player, kind, n }) => (
        <li key={player.id}>
          <b>
            <Icon name="star" /> {t(`night.award.${kind}`)}
          </b>
          <Name player={player} />
          <span>{t(`night.feat.${kind}`, { n })}</span>
        </li>
      ))}
    </ul>
  );
}

import type { ComponentChildren } from 'preact';
import { formatNumber } from '../../i18n/format';
import { t } from '../../i18n/texts';
import { Icon } from '../../ui/Icon';
import type { LiveView } from '../view';
import { ReactionBar } from './Reactions';
import './audienceBar.css';

/** The audience's count and its reactions, which stay in reach however long the page is. */
export function AudienceBar({ view, children }: { view: LiveView; children?: ComponentChildren }) {
  const { watching } = view.room;
  return (
    <div class="audience-bar">
      {watching > 0 && (
        <span class="audience" role="img" aria-label={t('room.watching', { n: watching })}>
          <Icon name="eye" />
          {formatNumber(watching, 0)}
        </span>
      )}
      <ReactionBar view={view} />
      {children}
    </div>
  );
}

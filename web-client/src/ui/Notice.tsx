import type { ComponentChildren } from 'preact';
import { t } from '../i18n/texts';
import { Avatar } from './avatar/Avatar';
import { LinkButton } from './navigation';

/** A page that can't show what was asked for: why, and the way out. */
export function ErrorPage(props: { title: string; detail: string; children?: ComponentChildren }) {
  return (
    <main class="notice">
      <Avatar look={2} mood="hurt" />
      <h1>{props.title}</h1>
      <p class="muted">{props.detail}</p>
      {props.children ?? (
        <LinkButton to="" kind="primary">
          {t('ui.toHome')}
        </LinkButton>
      )}
    </main>
  );
}

export function Loading({ label = t('ui.loading') }: { label?: string }) {
  return (
    <main class="notice">
      <WaitingDots />
      <h1 class="loading-label">{label}</h1>
    </main>
  );
}

export function WaitingDots() {
  return (
    <span class="pulse" aria-hidden="true">
      <i />
      <i />
      <i />
    </span>
  );
}

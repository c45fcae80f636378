import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../i18n/texts';
import type { LiveView } from '../view';
import { isDefaultName } from '../visits/defaultName';
import { NameForm } from './NameForm';

interface NameFirstProps {
  view: LiveView;
  question: string;
  children: ComponentChildren;
}

/** Asks a player who was seated without a name for one, before friends get to see it. */
export function NameFirst({ view, question, children }: NameFirstProps) {
  const [asking, setAsking] = useState(() => view.me !== undefined && isDefaultName(view.me.name));
  if (!asking) return <>{children}</>;
  return (
    <div class="stack tight">
      <h3>{question}</h3>
      <NameForm
        connection={view.connection}
        action={t('people.next')}
        onNamed={() => setAsking(false)}
      />
    </div>
  );
}

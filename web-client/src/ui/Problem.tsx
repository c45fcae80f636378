import { messageOf } from '../connection/http';
import { t } from '../i18n/texts';
import { Button } from './Button';

/** What is wrong with a form. It draws nothing without a message. */
export function Problem({ message }: { message?: string | false }) {
  if (!message) return null;
  return (
    <p class="problem" role="alert">
      {message}
    </p>
  );
}

/** In place of a part of a page that could not be fetched. */
export function LoadFailure({ error, retry }: { error: unknown; retry(): void }) {
  return (
    <div class="row">
      <Problem message={messageOf(error)} />
      <Button onClick={retry}>{t('ui.retry')}</Button>
    </div>
  );
}

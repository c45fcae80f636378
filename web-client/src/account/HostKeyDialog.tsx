import type { HostKeyQuestion } from '../connection/hostKey';
import { t } from '../i18n/texts';
import { Dialog } from '../ui/Dialog';
import { SecretForm } from './SecretForm';

export function HostKeyDialog({ question }: { question: HostKeyQuestion }) {
  return (
    <Dialog title={t('account.hostKey')} onClose={question.cancel}>
      <p>{t('account.hostKeyDetail')}</p>
      <SecretForm
        masked
        label={t('account.hostKey')}
        action={t('account.hostKeyAction')}
        submit={question.answer}
      />
    </Dialog>
  );
}

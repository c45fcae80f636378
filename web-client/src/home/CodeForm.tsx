import { useState } from 'preact/hooks';
import { t } from '../i18n/texts';
import { invitationKeyIn } from '../room/people/invitation';
import { Button } from '../ui/Button';
import { navigate } from '../ui/navigation';
import { Problem } from '../ui/Problem';
import { roomCodesIn } from './roomCode';

export function CodeForm() {
  const [problem, setProblem] = useState('');
  const enter = async (event: SubmitEvent & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    const typed = String(new FormData(event.currentTarget).get('code'));
    const codes = await roomCodesIn(typed).catch(() => []);
    const [code] = codes;
    const key = invitationKeyIn(typed);
    if (!code) setProblem(t('home.badCode'));
    else if (codes.length > 1) setProblem(t('home.whichCode', { codes: codes.join(', ') }));
    else navigate(key ? `r/${code}#key=${key}` : `r/${code}`);
  };
  return (
    <form class="inline-form code-form" onSubmit={enter}>
      <input
        type="text"
        name="code"
        aria-label={t('home.code')}
        aria-invalid={problem !== ''}
        placeholder={t('home.code')}
        autocomplete="off"
        autocapitalize="characters"
        enterkeyhint="go"
        spellcheck={false}
      />
      <Button>{t('home.enter')}</Button>
      <Problem message={problem} />
    </form>
  );
}

import { useState } from 'preact/hooks';
import { t } from '../i18n/texts';
import { invitationKeyIn } from '../room/people/invitation';
import { Button } from '../ui/Button';
import { navigate } from '../ui/navigation';
import { Problem } from '../ui/Problem';
import { roomCodeIn } from './roomCode';

export function CodeForm() {
  const [refused, setRefused] = useState(false);
  const enter = (event: SubmitEvent & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    const typed = String(new FormData(event.currentTarget).get('code'));
    const code = roomCodeIn(typed);
    const key = invitationKeyIn(typed);
    if (code) navigate(key ? `r/${code}#key=${key}` : `r/${code}`);
    setRefused(!code);
  };
  return (
    <form class="inline-form code-form" onSubmit={enter}>
      <input
        type="text"
        name="code"
        aria-label={t('home.code')}
        aria-invalid={refused}
        placeholder={t('home.code')}
        autocomplete="off"
        autocapitalize="characters"
        enterkeyhint="go"
        spellcheck={false}
      />
      <Button>{t('home.enter')}</Button>
      <Problem message={refused && t('home.badCode')} />
    </form>
  );
}

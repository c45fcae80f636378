import { useState } from 'preact/hooks';
import { TransferButton } from '../account/lazy';
import { addressOf } from '../connection/address';
import { languages } from '../i18n/languages';
import { chooseLanguage, language, t } from '../i18n/texts';
import { prefer, preferences } from '../state/preferences';
import { Dialog } from '../ui/Dialog';
import { playSound } from '../ui/device/sound';
import { Choice, Switch } from '../ui/fields';
import { useRedraw } from '../ui/hooks';
import { LinkButton, path } from '../ui/navigation';
import { Problem } from '../ui/Problem';

export function PreferencesDialog({ onClose }: { onClose(): void }) {
  const current = preferences.value;
  const [problem, setProblem] = useState('');
  const redraw = useRedraw();
  const choose = (tag: string) =>
    chooseLanguage(tag).then(
      () => setProblem(''),
      () => {
        setProblem(t('connection.unreachable'));
        // The browser has moved the mark to a language that the page is not in.
        redraw();
      },
    );
  return (
    <Dialog title={t('shell.preferences')} onClose={onClose}>
      <Choice
        label={t('shell.language')}
        hint={t('shell.languageHint')}
        value={language.value}
        options={languages.map(({ tag, name }) => [tag, name])}
        onChange={(tag) => choose(tag)}
      />
      <Problem message={problem} />
      <Choice
        label={t('shell.theme')}
        value={current.theme}
        options={[
          ['auto', t('shell.auto')],
          ['light', t('shell.light')],
          ['dark', t('shell.dark')],
        ]}
        onChange={(theme) => prefer({ theme })}
      />
      <Switch
        label={t('shell.highContrast')}
        hint={t('shell.highContrastHint')}
        value={current.highContrast}
        onChange={(highContrast) => prefer({ highContrast })}
      />
      <Switch
        label={t('ui.sound')}
        value={current.sound}
        onChange={(sound) => {
          prefer({ sound });
          playSound('turn');
        }}
      />
      <TransferButton />
      {path.value !== 'me' && (
        <LinkButton to="me" icon="person">
          {t('account.title')}
        </LinkButton>
      )}
      <a href={addressOf('licences.txt')} target="_blank" rel="noopener">
        {t('shell.licences')}
      </a>
    </Dialog>
  );
}

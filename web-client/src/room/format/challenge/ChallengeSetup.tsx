import { useEffect } from 'preact/hooks';
import { t } from '../../../i18n/texts';
import { modeOf } from '../../../modes/catalogue';
import { rememberedName } from '../../../state/name';
import { useChange } from '../../../ui/hooks';
import { Preparation } from '../../Preparation';
import { JoinForm } from '../../people/JoinForm';
import { NameForm } from '../../people/NameForm';
import { StartButton } from '../../StartButton';
import { sendCommand } from '../../sendCommand';
import type { LiveView } from '../../view';
import './challenge.css';

/** Before the start: the sender's name, their word, and then the link. */
export function ChallengeSetup({ view }: { view: LiveView }) {
  const { settings } = view.room;
  const setsSolution = modeOf(settings).preparation?.rounds(view.room) !== undefined;
  const ready =
    view.hosting && view.me !== undefined && !modeOf(settings).preparation?.obstacle(view.room);
  useEffect(() => {
    const name = rememberedName.read();
    // If this room refuses the name, the form stays.
    if (view.hosting && !view.me && name) void view.connection.send('join', { name });
  }, []);
  // The button is left for a page that is opened with the word already set.
  useChange(ready, () => ready && setsSolution && sendCommand(view.connection, 'start', {}));
  return (
    <main class="page challenge-setup stack">
      <div>
        <h1>{settings.title ?? (setsSolution ? t('challenge.sendWord') : t('challenge.name'))}</h1>
        <p class="muted">
          {view.hosting
            ? t('challenge.description', { days: view.room.settings.days })
            : t('challenge.notReady')}
        </p>
      </div>
      {!view.hosting && <JoinForm view={view} />}
      {view.hosting && !view.me && (
        <section class="card stack tight">
          <h2>{t('challenge.whoFrom')}</h2>
          <NameForm connection={view.connection} action={t('challenge.next')} />
        </section>
      )}
      {view.hosting && view.me && (
        <>
          <Preparation view={view} />
          {ready && <StartButton view={view} label={t('challenge.getLink')} />}
        </>
      )}
    </main>
  );
}

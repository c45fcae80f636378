import { t } from '../i18n/texts';
import { games } from '../modes/catalogue';
import { formats } from '../room/format/catalogue';
import { openNewRoom } from '../room/visits/newRoom';
import { Avatar } from '../ui/avatar/Avatar';
import { Button } from '../ui/Button';
import { DialogButton } from '../ui/Dialog';
import { CodeForm } from './CodeForm';
import { Entries, type Go } from './Entries';

/** The formats that friends play at different times, each with the first game that suits it. */
function anyTimeEntries() {
  return formats.flatMap((format) => {
    const card = format.homeCard?.();
    const game = card && games.find(card.settingsFor);
    return game ? [{ ...card, game, settings: card.settingsFor(game) ?? {} }] : [];
  });
}

/** Making a room, or joining one. The game is chosen in its lobby. */
export function Friends({ go }: { go: Go }) {
  const [game] = games;
  return (
    <section class="card friends-card" aria-label={t('home.withFriends')}>
      <div class="crowd" aria-hidden="true">
        {[1, 4, 0, 2, 3].map((look) => (
          <Avatar key={look} look={look} mood={look % 2 ? undefined : 'glad'} />
        ))}
      </div>
      {game && (
        <Button kind="primary" onClick={() => go(() => openNewRoom(game, 'friends'))}>
          {t('home.withFriends')}
        </Button>
      )}
      <CodeForm />
      <DialogButton kind="quiet" label={t('home.anyTime')}>
        <Entries entries={anyTimeEntries()} go={go} />
      </DialogButton>
    </section>
  );
}

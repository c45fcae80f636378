import { addressOf } from '../connection/address';
import { request } from '../connection/http';
import { formatDuration } from '../i18n/format';
import { t } from '../i18n/texts';
import { Header } from '../shell/Header';
import { useLoaded } from '../ui/hooks';
import { LinkButton, useTitle } from '../ui/navigation';
import { LoadFailure } from '../ui/Problem';
import './account.css';

interface Privacy {
  contact?: string;
  roomSeconds: number;
  longLivedRoomSeconds: number;
  backupDays: number;
}

function Facts({ title, facts }: { title: string; facts: string[] }) {
  return (
    <section class="stack tight">
      <h2>{title}</h2>
      <ul class="bullets">
        {facts.map((fact) => (
          <li key={fact}>{fact}</li>
        ))}
      </ul>
    </section>
  );
}

/** A link if it is a web or mail address, and otherwise text. */
function Contact({ contact }: { contact: string }) {
  if (/^https?:\/\/\S+$/.test(contact)) return <a href={contact}>{contact}</a>;
  if (/^[^\s@:]+@[^\s@]+$/.test(contact)) return <a href={`mailto:${contact}`}>{contact}</a>;
  return <bdi>{contact}</bdi>;
}

function Statement({ contact, roomSeconds, longLivedRoomSeconds, backupDays }: Privacy) {
  return (
    <>
      <Facts
        title={t('privacy.what')}
        facts={[
          t('privacy.whatId'),
          t('privacy.whatPlay'),
          t('privacy.whatHosts'),
          t('privacy.whatNot'),
        ]}
      />
      <Facts title={t('privacy.who')} facts={[t('privacy.whoRoom'), t('privacy.whoOperator')]} />
      <Facts
        title={t('privacy.howLong')}
        facts={[
          t('privacy.howLongRooms', {
            usual: formatDuration(roomSeconds),
            long: formatDuration(longLivedRoomSeconds),
          }),
          t('privacy.howLongOwn'),
          backupDays > 0
            ? t('privacy.howLongBackups', { days: backupDays })
            : t('privacy.howLongNoBackups'),
        ]}
      />
      <Facts
        title={t('privacy.delete')}
        facts={[t('privacy.deleteSelf'), t('privacy.deleteRoom')]}
      />
      <LinkButton to="me" icon="person">
        {t('account.title')}
      </LinkButton>
      <section class="stack tight">
        <h2>{t('privacy.contact')}</h2>
        <p class="contact">{contact ? <Contact contact={contact} /> : t('privacy.noContact')}</p>
      </section>
    </>
  );
}

/** Keep it true: whatever else the server comes to store belongs here too. */
export function PrivacyPage() {
  useTitle(t('privacy.title'));
  const { value, error, reload } = useLoaded(() => request<Privacy>('server/privacy'), []);
  return (
    <>
      <Header />
      <main class="page narrow stack">
        <h1>{t('privacy.title')}</h1>
        {error !== undefined && <LoadFailure error={error} retry={reload} />}
        {value && <Statement {...value} />}
        <a href={addressOf('licences.txt')}>{t('privacy.licences')}</a>
      </main>
    </>
  );
}

import { useState } from 'preact/hooks';
import { RecoveryOffer, TransferButton } from '../account/lazy';
import { messageOf } from '../connection/http';
import { t } from '../i18n/texts';
import { games } from '../modes/catalogue';
import { Header } from '../shell/Header';
import { useStore } from '../state/store';
import { listsInBrowser } from '../state/upgrade';
import { useLoaded } from '../ui/hooks';
import { WaitingDots } from '../ui/Notice';
import { useTitle } from '../ui/navigation';
import { LoadFailure, Problem } from '../ui/Problem';
import { loadAndMoveLists } from './browserLists';
import { ClassesCard } from './ClassesCard';
import { LessonsCard } from './LessonsCard';
import { ListsCard } from './ListsCard';
import { loadClasses, savedClasses, savedLists } from './library';
import './teach.css';

async function load() {
  // One after the other, since the first may have to make this visitor a guest.
  const notMoved = await loadAndMoveLists();
  await loadClasses();
  return { notMoved };
}

/** A teacher's lists, classes and rooms. */
export function TeachPage() {
  useTitle(t('teach.title'));
  const { value: loaded, error, reload } = useLoaded(load, []);
  const [opened, setOpened] = useState(0);
  const savedCount = useStore(savedLists).length + useStore(savedClasses).length;
  const teaching = games.find((game) => game.teaching)?.teaching;
  return (
    <>
      <Header />
      <main class="page teach stack">
        <div>
          <h1>{t('teach.title')}</h1>
          <p class="muted">{t('teach.lead')}</p>
        </div>
        {!loaded && !error && <WaitingDots />}
        {Boolean(error) && <LoadFailure error={error} retry={reload} />}
        {loaded && teaching && (
          <>
            <Problem
              message={
                Boolean(loaded.notMoved) &&
                t('teach.notMoved', {
                  n: listsInBrowser.read().length,
                  reason: messageOf(loaded.notMoved),
                })
              }
            />
            <div class="columns">
              <div class="stack">
                <ListsCard teaching={teaching} onOpened={() => setOpened((count) => count + 1)} />
                <ClassesCard />
              </div>
              <LessonsCard key={opened} />
            </div>
            {savedCount > 0 && (
              <>
                <RecoveryOffer />
                <div class="row">
                  <TransferButton />
                </div>
              </>
            )}
          </>
        )}
      </main>
    </>
  );
}

import { useState } from 'preact/hooks';
import { t } from '../../../i18n/texts';
import { modeOf } from '../../../modes/catalogue';
import type { MetWord } from '../../../modes/features';
import type { Player } from '../../../modes/props';
import { isOpen } from '../../../protocol/room';
import { Button, IconButton } from '../../../ui/Button';
import { DialogButton } from '../../../ui/Dialog';
import { JoinForm } from '../../people/JoinForm';
import { PlayView } from '../../play/PlayView';
import { isRacer } from '../../players';
import { Answers } from '../../results/Answers';
import { sendCommand } from '../../sendCommand';
import { Practice } from '../../study/Practice';
import { StudyButton } from '../../study/StudyButton';
import type { LiveView } from '../../view';
import { HomeworkHeading } from './HomeworkHeading';
import './homework.css';

const firstTime = ({ solved, tries }: MetWord) => solved && tries === 1;

function Result({ words, size, language }: { words: MetWord[]; size: number; language: string }) {
  const missed = words.filter((word) => !firstTime(word));
  const right = words.length - missed.length;
  const solved = words.filter((word) => word.solved).length;
  return (
    <>
      <p class="homework-result">
        <b>{t('report.percent', { n: Math.round((100 * right) / size) })}</b>
        {right === size
          ? t('homework.allRight')
          : t('homework.result', { firstTime: right, size, solved })}
      </p>
      {missed.length > 0 && (
        <DialogButton kind="primary" icon="retry" label={t('study.practise')}>
          <Practice cards={missed} language={language} />
        </DialogButton>
      )}
    </>
  );
}

function Seated({ view, me, onPlay }: { view: LiveView; me: Player; onPlay(): void }) {
  const { room, connection } = view;
  const { round } = room;
  const mode = modeOf((round ?? room).settings);
  const { vocabulary } = mode;
  // Homework of one word.
  const answer = round?.solution ? round : me.board;
  const words = (round && vocabulary?.wordsOf(me.board, round)) ?? [];
  const size = (round && vocabulary?.size(round)) ?? 1;
  const open = isOpen(me.board);

  return (
    <>
      <section class="card stack">
        <h2 class="homework-hello">{t('homework.hello', { name: me.name })}</h2>
        {open && (
          <>
            <label class="stack tight">
              {t('homework.progress', { done: words.length, size })}
              <progress value={words.length} max={size} />
            </label>
            <Button kind="primary" icon="play" onClick={onPlay}>
              {me.board?.tries ? t('homework.goOn') : t('homework.start')}
            </Button>
          </>
        )}
        {!open && words.length > 0 && (
          <Result words={words} size={size} language={room.settings.language} />
        )}
        {!(open && me.board?.tries) && <StudyButton view={view} />}
        {open && <p class="hint">{room.roster ? t('homework.keptWithPin') : t('homework.kept')}</p>}
        {room.roster && me.renamed && (
          <Button kind="quiet" onClick={() => sendCommand(connection, 'leave', { keepHost: true })}>
            {t('homework.signOut')}
          </Button>
        )}
      </section>
      {round && words.length > 0 && (
        <section class="card stack tight">
          <h2>{t('homework.yourWords')}</h2>
          <Answers round={round} board={me.board} />
          {answer?.solution && <mode.Solution {...answer} solution={answer.solution} />}
        </section>
      )}
    </>
  );
}

/** It opens with the pupil's name and not with their board, since the device may be shared. */
export function PupilPage({ view, playing }: { view: LiveView; playing: boolean }) {
  const [started, setStarted] = useState(false);
  const { room, me } = view;
  if (started && playing && room.round && isRacer(me)) {
    return (
      <PlayView key={room.round.number} view={view} round={room.round} me={me}>
        <IconButton icon="pause" label={t('homework.stop')} onClick={() => setStarted(false)} />
      </PlayView>
    );
  }

  // Once it has ended, a new name would get nothing. A PIN gets its result.
  const joinable = room.roster || room.round?.state !== 'over';
  return (
    <main class="page homework stack">
      <HomeworkHeading room={room} />
      {me && <Seated view={view} me={me} onPlay={() => setStarted(true)} />}
      {joinable && <JoinForm view={view} />}
      <p class="hint">{t('homework.private')}</p>
    </main>
  );
}

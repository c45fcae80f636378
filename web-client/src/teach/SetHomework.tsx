import { useState } from 'preact/hooks';
import { serverNow } from '../connection/clock';
import { useRoomAddress } from '../connection/usePublicRoot';
import { addDays, dateIn, formatDay } from '../i18n/format';
import { t } from '../i18n/texts';
import type { Teaching } from '../modes/game';
import { MOST_DAYS } from '../protocol/limits';
import { DUE_TIMES, END_OF_DAY } from '../room/format/homework/due';
import { PrintSlips } from '../room/roster/Slips';
import { useStore } from '../state/store';
import { Button } from '../ui/Button';
import { CopyButton } from '../ui/CopyButton';
import { Select, Switch } from '../ui/fields';
import { LinkButton } from '../ui/navigation';
import { Problem } from '../ui/Problem';
import { QrCode } from '../ui/QrCode';
import { useAttempt } from '../ui/useAttempt';
import { openLesson } from './lessons';
import { type ListSummary, type SavedClass, savedClasses } from './library';
import { saveQrCode } from './qrPicture';

const MOST_WORDS = 50;
const USUAL_WORDS = 10;

const upTo = (most: number) => Array.from({ length: most }, (_, index) => index + 1);

interface Posted {
  code: string;
  pupils?: SavedClass;
}

function HomeworkLink({ code, pupils }: Posted) {
  const address = useRoomAddress(code);
  const name = pupils?.name ?? t('teach.anyone');
  return (
    <section class="stack tight homework-link" aria-label={name}>
      <h3 translate={false}>{name}</h3>
      <QrCode address={address} label={t('teach.qr', { name })} />
      <p translate={false}>{address}</p>
      {pupils && <p class="hint">{t('teach.needPins')}</p>}
      <div class="row fill">
        <CopyButton share kind="primary" label={t('teach.postLink')} content={address} />
        <Button icon="qr" onClick={() => saveQrCode(address, `${name} ${code}.png`)}>
          {t('teach.saveQr')}
        </Button>
        {pupils && <PrintSlips title={name} pupils={pupils.pupils} link={address} />}
        <LinkButton to={`r/${code}`}>{t('teach.open')}</LinkButton>
      </div>
    </section>
  );
}

interface SetHomeworkProps {
  list: ListSummary;
  teaching: Teaching;
  onOpened(): void;
}

/** Makes a room for each chosen class, and shows their links. */
export function SetHomework({ list, teaching, onOpened }: SetHomeworkProps) {
  const classes = useStore(savedClasses);
  const [chosen, setChosen] = useState(classes.length === 1 ? classes : []);
  const [count, setCount] = useState(Math.min(USUAL_WORDS, list.size));
  const [days, setDays] = useState(7);
  const [dueTime, setDueTime] = useState(END_OF_DAY);
  const [study, setStudy] = useState(false);
  const [posted, setPosted] = useState<Posted[]>([]);
  const { attempt, problem } = useAttempt();
  // After a failure, a second press makes only the rooms that are missing.
  const missing = (chosen.length > 0 ? chosen : [undefined]).filter(
    (pupils) => !posted.some((one) => one.pupils === pupils),
  );

  async function set(): Promise<void> {
    const settings = { ...teaching.homework({ count, study }), days, dueTime };
    for (const pupils of missing) {
      const code = await openLesson(list.id, pupils?.id, settings);
      setPosted((earlier) => [...earlier, { code, pupils }]);
      onOpened();
    }
  }

  const toggle = (pupils: SavedClass) =>
    setChosen(classes.filter((one) => chosen.includes(one) !== (one === pupils)));
  return (
    <>
      <p>
        <b translate={false}>{list.name}</b>
      </p>
      {posted.length === 0 && (
        <>
          {classes.length > 0 && (
            <fieldset class="choice class-ticks">
              <legend>{t('teach.classes')}</legend>
              {classes.map((pupils) => (
                <label key={pupils.id}>
                  <input
                    type="checkbox"
                    checked={chosen.includes(pupils)}
                    onChange={() => toggle(pupils)}
                  />
                  <bdi translate={false}>{pupils.name}</bdi>
                </label>
              ))}
            </fieldset>
          )}
          <p class="hint">{chosen.length > 0 ? t('teach.linkForEach') : t('teach.noClass')}</p>
          <Select
            label={t('teach.count')}
            value={count}
            values={upTo(Math.min(MOST_WORDS, list.size))}
            format={String}
            onChange={setCount}
          />
          <Select<number>
            label={t('homework.dueDate')}
            value={days}
            values={upTo(MOST_DAYS)}
            format={(n) => formatDay(addDays(dateIn(undefined, serverNow()), n))}
            onChange={setDays}
          />
          <Select<string>
            label={t('homework.dueTime')}
            value={dueTime}
            values={DUE_TIMES}
            format={String}
            onChange={setDueTime}
          />
          <Switch label={t('study.allowed')} value={study} onChange={setStudy} />
        </>
      )}
      {posted.map((one) => (
        <HomeworkLink key={one.code} {...one} />
      ))}
      <Problem message={problem} />
      {missing.length > 0 && (
        <Button kind="primary" onClick={() => attempt(set)}>
          {t('teach.getLinks', { n: missing.length })}
        </Button>
      )}
    </>
  );
}

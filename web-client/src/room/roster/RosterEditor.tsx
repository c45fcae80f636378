import { useState } from 'preact/hooks';
import { t } from '../../i18n/texts';
import { Button } from '../../ui/Button';
import { ConfirmButton } from '../../ui/Dialog';
import { Problem } from '../../ui/Problem';
import { useAttempt } from '../../ui/useAttempt';
import type { ListedPupil, Pupil } from './api';
import { namesIn } from './names';
import './roster.css';

interface RosterEditorProps {
  pupils: Pupil[];
  /** Stores the whole list, and fails with the reason if it is refused. */
  onSave(pupils: ListedPupil[]): Promise<unknown>;
}

function PupilRow({ pupil, pupils, onSave }: RosterEditorProps & { pupil: Pupil }) {
  const { name, pin } = pupil;
  const [typed, setTyped] = useState(name);
  const { attempt, problem } = useAttempt();
  const replace = (...next: ListedPupil[]) =>
    attempt(() => onSave(pupils.flatMap((other) => (other === pupil ? next : [other]))));
  const rename = (event: Event) => {
    event.preventDefault();
    void replace({ name: typed, pin });
  };

  return (
    <details>
      <summary>
        <bdi translate={false}>{name}</bdi>
        <b class="pin" translate={false}>
          {pin}
        </b>
      </summary>
      <div class="stack tight">
        <form class="inline-form" onSubmit={rename}>
          <input
            type="text"
            aria-label={t('roster.nameOf', { name })}
            autocomplete="off"
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
          <Button>{t('people.rename')}</Button>
        </form>
        <div class="row fill">
          <ConfirmButton
            icon="retry"
            label={t('roster.renew')}
            question={t('roster.renewQuestion', { name })}
            onConfirm={() => replace({ name })}
          />
          <ConfirmButton
            label={t('roster.remove')}
            question={t('roster.removeQuestion', { name })}
            onConfirm={() => replace()}
          />
        </div>
        <Problem message={problem} />
      </div>
    </details>
  );
}

/** A class's names and PINs. Each change is saved at once. */
export function RosterEditor({ pupils, onSave }: RosterEditorProps) {
  const [text, setText] = useState('');
  const { attempt, problem, setProblem } = useAttempt();
  const add = (event: Event) => {
    event.preventDefault();
    const added = namesIn(text).map((name) => ({ name }));
    if (added.length === 0) return setProblem(t('roster.needsNames'));
    void attempt(() => onSave([...pupils, ...added]).then(() => setText('')));
  };

  return (
    <>
      {pupils.length > 0 && (
        <ul class="roster">
          {pupils.map((pupil) => (
            <li key={pupil.name}>
              <PupilRow pupil={pupil} pupils={pupils} onSave={onSave} />
            </li>
          ))}
        </ul>
      )}
      <form class="stack tight" onSubmit={add}>
        <textarea
          aria-label={t('roster.names')}
          placeholder={t('roster.names')}
          rows={pupils.length > 0 ? 2 : 8}
          spellcheck={false}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <p class="hint">{t('roster.addHint')}</p>
        <Problem message={problem} />
        <Button icon="plus">{t('roster.add')}</Button>
      </form>
    </>
  );
}

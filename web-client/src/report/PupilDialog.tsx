import { t } from '../i18n/texts';
import { erasePupil } from '../room/roster/api';
import { ConfirmButton, Dialog } from '../ui/Dialog';
import { Problem } from '../ui/Problem';
import { useAttempt } from '../ui/useAttempt';
import type { Column, Pupil } from './summary';

export interface PupilDialogProps {
  code: string;
  /** One that the pupil's class has played. */
  round: number;
  /** Whether that class has ended, so that erasing takes only the name. */
  earlier?: boolean;
  onErased(): void;
}

/** One pupil's guesses, word by word, and the way to erase them. */
export function PupilDialog(
  props: PupilDialogProps & { pupil: Pupil; columns: Column[]; onClose(): void },
) {
  const { id, name } = props.pupil;
  const { attempt, problem } = useAttempt();
  const played = props.columns.filter(({ attempts }) => attempts.get(id)?.tries);
  const erase = () =>
    attempt(async () => {
      await erasePupil(props.code, id, props.round);
      props.onErased();
      props.onClose();
    });

  return (
    <Dialog title={name} onClose={props.onClose}>
      {played.length === 0 && <p class="muted">{t('report.nothingPlayed')}</p>}
      <dl class="pupil-guesses" translate={false}>
        {played.map(({ key, heading, attempts }) => (
          <div key={key}>
            <dt>{heading}</dt>
            <dd>{attempts.get(id)?.moves.join(', ')}</dd>
          </div>
        ))}
      </dl>
      <Problem message={problem} />
      <ConfirmButton
        icon="erase"
        label={t('report.erase')}
        question={t(props.earlier ? 'report.eraseEarlierQuestion' : 'report.eraseQuestion', {
          name,
        })}
        onConfirm={erase}
      />
    </Dialog>
  );
}

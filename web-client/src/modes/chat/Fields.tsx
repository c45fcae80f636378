import { formatDuration } from '../../i18n/format';
import { t } from '../../i18n/texts';
import { Select } from '../../ui/fields';
import type { FieldsProps } from '../props';
import { Fields as WordFields } from '../wordle/Fields';
import type { ChatState } from './state';

export function Fields(props: FieldsProps<ChatState>) {
  return (
    <>
      <WordFields {...props} sources={['random', 'list', 'set']} />
      <Select
        label={t('chat.hintAfter')}
        value={props.settings.turnSeconds}
        values={[15, 20, 30, 45, 60, 120]}
        format={(seconds) => (seconds ? formatDuration(seconds) : t('ui.off'))}
        onChange={(turnSeconds) => props.change({ turnSeconds })}
      />
    </>
  );
}

import { useId } from 'preact/hooks';
import { t } from '../../i18n/texts';

/** The title is sent on leaving the field, or on Enter. An empty one takes the title away. */
export function TitleField(props: { title?: string | null; onChange(title: string | null): void }) {
  const id = useId();
  return (
    <div class="stack tight">
      <label for={id}>
        <b>{t('settings.roomTitle')}</b>
      </label>
      <input
        id={id}
        type="text"
        defaultValue={props.title ?? ''}
        placeholder={t('settings.roomTitleExample')}
        autocomplete="off"
        enterkeyhint="done"
        onChange={({ currentTarget }) => props.onChange(currentTarget.value.trim() || null)}
      />
    </div>
  );
}

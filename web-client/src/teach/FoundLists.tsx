import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../i18n/texts';
import { useStore } from '../state/store';
import { Button } from '../ui/Button';
import { type ListSummary, savedLists } from './library';
import './teach.css';

const IN_SIGHT = 4;

/** The latest saved lists, with a search once there are more than fit. */
export function FoundLists({ row }: { row(list: ListSummary): ComponentChildren }) {
  const lists = useStore(savedLists);
  const [search, setSearch] = useState('');
  const [all, setAll] = useState(false);
  const found = lists.filter(({ name }) =>
    name.toLowerCase().includes(search.trim().toLowerCase()),
  );
  const shown = all ? found : found.slice(0, IN_SIGHT);
  if (lists.length === 0) return null;
  return (
    <>
      {(lists.length > IN_SIGHT || search) && (
        <input
          type="text"
          aria-label={t('teach.findList')}
          placeholder={t('teach.findList')}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      <ul class="teach-rows">
        {shown.map((list) => (
          <li key={list.id}>{row(list)}</li>
        ))}
      </ul>
      {found.length === 0 && <p class="hint">{t('teach.noneFound')}</p>}
      {shown.length < found.length && (
        <Button kind="quiet" onClick={() => setAll(true)}>
          {t('teach.showAll', { n: found.length })}
        </Button>
      )}
    </>
  );
}

/** A row's name and a line about it, as a button that opens it. */
export function RowButton(props: { name: string; detail: string; onClick(): void }) {
  return (
    <button type="button" class="teach-name" onClick={props.onClick}>
      <b translate={false}>{props.name}</b> <span class="hint">{props.detail}</span>
    </button>
  );
}

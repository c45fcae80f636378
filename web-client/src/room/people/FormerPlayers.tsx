import { fetchKicked } from '../../connection/api';
import { useUpdates } from '../../connection/useConnection';
import { t } from '../../i18n/texts';
import { Button } from '../../ui/Button';
import { useLoaded } from '../../ui/hooks';
import { sendCommand } from '../sendCommand';
import { type LiveView, seated, type View } from '../view';

const NAMES_KEPT = 300;

/** By room code, everyone whom this page has seen seated, since the room drops a seat that is left. */
const namesSeen = new Map<string, Map<string, string>>();

export function rememberNames({ room, players, hosting }: View): void {
  if (!hosting) return;
  const names = namesSeen.get(room.code) ?? new Map<string, string>();
  namesSeen.set(room.code, names);
  for (const { id, name, me, bot, audience, kicked } of players)
    if (!me && !bot && !audience && !kicked && id !== room.owner) names.set(id, name);
  for (const id of [...names.keys()].slice(0, -NAMES_KEPT)) names.delete(id);
}

export function forgetNames(code: string): void {
  namesSeen.delete(code);
}

/** For the host: those who have left, who can still be removed, and those whose removal can be undone. */
export function FormerPlayers({ view }: { view: LiveView }) {
  const { connection, room } = view;
  const { value: kicked = [], reload } = useLoaded(() => fetchKicked(room.code), [room.code]);
  useUpdates(connection, (update) => {
    const kick = update.type === 'left' && update.reason === 'kicked';
    if (kick || update.type === 'unkicked' || update.type === 'cleared') reload();
  });
  const names = namesSeen.get(room.code) ?? new Map<string, string>();
  const others = new Set([...seated(view), ...kicked].map(({ id }) => id));
  const left = [...names].filter(([id]) => !others.has(id));
  const row = (player: string, name: string, command: 'kick' | 'unkick') => (
    <li key={player}>
      <bdi class="name clipped" translate={false}>
        {name}
      </bdi>
      <Button
        label={`${name}: ${t(`people.action.${command}`)}`}
        onClick={() => sendCommand(connection, command, { player })}
      >
        {t(`people.action.${command}`)}
      </Button>
    </li>
  );
  if (kicked.length + left.length === 0) return null;
  return (
    <details>
      <summary>{t('people.former', { n: kicked.length + left.length })}</summary>
      <ul class="seats former">
        {kicked.map(({ id, name }) =>
          row(id, name ?? names.get(id) ?? t('room.removedPlayer'), 'unkick'),
        )}
        {left.map(([id, name]) => row(id, name, 'kick'))}
      </ul>
    </details>
  );
}

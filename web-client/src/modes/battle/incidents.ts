/** What happens in a Battle, read from how its boards change. */

import { formatClock } from '../../i18n/format';
import { t } from '../../i18n/texts';
import type { Fighter } from './state';

const WARNING_MILLIS = 20_000;

/** `id` is the player to whom it happened. */
export interface Incident {
  kind: 'hit' | 'down' | 'out' | 'back';
  id: string;
  by?: string;
}

export function stands({ board }: Fighter): boolean {
  return board.lifeEndsAt !== undefined;
}

/** A hit that fells a player is told as the fall alone. */
export function incidentsBetween(before: Fighter[], after: Fighter[]): Incident[] {
  const earlier = new Map(before.map(({ id, board }) => [id, board]));
  return after.flatMap(({ id, board }): Incident[] => {
    const was = earlier.get(id);
    if (!was || was === board) return [];
    if (board.falls.length > was.falls.length)
      return [{ kind: board.falls.length > 1 ? 'out' : 'down', id, by: board.falls.at(-1)?.by }];
    if (was.down && board.lifeEndsAt) return [{ kind: 'back', id }];
    const hit = board.hit && board.hit.count !== was.hit?.count;
    return hit ? [{ kind: 'hit', id, by: board.hit?.by }] : [];
  });
}

function nameIn(fighters: Fighter[], id: string | undefined): string | undefined {
  return id && (fighters.find((one) => one.id === id)?.name ?? t('room.removedPlayer'));
}

export function describe({ kind, id, by: hunter }: Incident, fighters: Fighter[]): string {
  const [name = '', by] = [nameIn(fighters, id), nameIn(fighters, hunter)];
  if (kind === 'back') return t('battle.stoodUp', { name });
  if (kind === 'hit') return t('battle.hit', { name, by: by ?? '' });
  return by ? t(`battle.fell.${kind}By`, { name, by }) : t(`battle.fell.${kind}`, { name });
}

/** The same for somebody who took part in it. */
export function describeTo(me: string, incident: Incident, fighters: Fighter[]): string {
  const { kind, id, by } = incident;
  if (id !== me && by !== me) return describe(incident, fighters);
  const name = nameIn(fighters, id === me ? by : id);
  if (kind === 'back') return t('battle.you.back');
  if (!name) return t('battle.you.fell');
  if (kind === 'hit') return t(id === me ? 'battle.you.hitBy' : 'battle.you.hit', { name });
  return t(id === me ? 'battle.you.felledBy' : 'battle.you.felled', { name });
}

function suddenDeathAt(fighters: Fighter[]): number {
  return fighters.find(({ board }) => board.suddenDeathAt)?.board.suddenDeathAt ?? Infinity;
}

export function isSuddenDeath(fighters: Fighter[], now: number): boolean {
  return suddenDeathAt(fighters) <= now;
}

/** How many are left, in words. */
export function fieldOf(fighters: Fighter[]): string {
  const n = fighters.filter(stands).length;
  if (fighters.length === 1) return t('battle.phase.alone');
  if (n !== 2) return t('battle.phase.standing', { n });
  return fighters.length === 2 ? t('battle.phase.duel') : t('battle.phase.lastTwo');
}

/** Sudden death, once it is near. */
export function threatOf(fighters: Fighter[], now: number): string | undefined {
  const left = suddenDeathAt(fighters) - now;
  if (left <= 0) return t('battle.phase.suddenDeath');
  const time = formatClock(Math.ceil(left / 1000));
  return left <= WARNING_MILLIS ? t('battle.phase.suddenDeathIn', { time }) : undefined;
}

/** Every fall, the latest first. A player's last one put them out, unless they stood up after it. */
export function fallsOf(fighters: Fighter[]): (Incident & { millis: number })[] {
  return fighters
    .flatMap(({ id, board: { falls, down } }) =>
      falls.map((fall, index) => {
        const kind = down || index > 0 ? ('out' as const) : ('down' as const);
        return { ...fall, id, kind };
      }),
    )
    .sort((a, b) => b.millis - a.millis);
}

import { fetchDayResults } from '../../connection/api';
import { t } from '../../i18n/texts';
import { dailySeries } from '../../modes/catalogue';
import { isDone } from '../../protocol/room';
import { useLoaded } from '../../ui/hooks';
import type { RoundProps } from '../view';
import { comparison } from './comparison';

/** How the viewer's result on a day's word compares with everybody's on this server. */
export function DailyComparison({ view, round }: RoundProps) {
  const board = view.me?.board;
  const date = isDone(board) && board?.moves.length ? round.daily?.date : undefined;
  const series = dailySeries(round.settings);
  const { value } = useLoaded(async () => date && fetchDayResults(series, date), [series, date]);
  const found = value && board && comparison(value, board);
  if (!found) return null;
  const { kind, percent, players } = found;
  return <p class="hint">{t(`results.daily.${kind}`, { percent, players })}</p>;
}

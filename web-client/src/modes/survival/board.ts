import { t } from '../../i18n/texts';
import { isOpen, type Move } from '../../protocol/room';
import { laneOf } from '../bridge/walk';
import type { Moment } from '../mode';
import type { SurvivalBoard, SurvivalRound } from './state';

export function describeStake({ lives, points = 0 }: SurvivalBoard): string {
  return `${t('survival.lives', { n: lives })}, ${t('survival.coins', { n: points })}`;
}

export function tally(board: SurvivalBoard): string {
  const lives = isOpen(board) ? `♥\uFE0E${board.lives} · ` : '';
  return lives + t('survival.coins', { n: board.points ?? 0 });
}

/** For a board that closed short of the far bank. The host can end a round with players still on the bridge. */
export function closingWords({ lives }: SurvivalBoard, { state }: SurvivalRound): string {
  return state === 'over' && lives > 0 ? t('play.over') : t('survival.youAreOut');
}

function emojiOf(move: Move): string {
  if (move.result === 'X') return '💥';
  return laneOf(move) ? '💰' : '🟦';
}

export function shareText({ moves }: SurvivalBoard, { settings }: SurvivalRound): string {
  const ahead = Math.max(0, settings.bridgeLength - moves.length);
  return `${moves.map(emojiOf).join('')}${'⬜'.repeat(ahead)}🏁`;
}

export function moment(
  { status, lives }: SurvivalBoard,
  { settings }: SurvivalRound,
): Moment | undefined {
  if (status !== 'playing' || lives !== 1 || settings.lives === 1) return undefined;
  return { key: 'lastLife', line: (name) => t('survival.call.lastLife', { name }) };
}

import { formatClock } from '../../i18n/format';
import { t } from '../../i18n/texts';
import { isOut } from '../../protocol/room';
import { lazy } from '../../ui/lazy';
import type { Mode } from '../mode';
import { modes as words } from '../wordle';
import { preparation } from '../wordle/preparation';
import type { GuessNote } from '../wordle/review/guessNote';
import { neededForSeveral } from '../wordle/several/WordCount';
import { Fields } from './Fields';
import { Help } from './Help';
import { Picture } from './Picture';
import { Play } from './Play';
import type { BattleState } from './state';

const { game, settings, boards, commentary, review, Solution, typing, vocabulary } = words.race;

const battle: Mode<BattleState, GuessNote> = {
  game,
  pace: {
    id: 'battle',
    order: 1.5,
    name: 'battle.name',
    detail: 'battle.detail',
    moves: 'freely',
    uses: [],
  },
  intro: { Picture, line: 'battle.line', explanation: ['battle.basics', 'battle.detail'] },
  practice: { name: 'battle.practice', bots: ['easy', 'easy'], settings: { word: 'random' } },
  // It is the finale, for double points. An audience votes too slowly to play it.
  nightRounds: ({ seats }) =>
    seats.some(({ audience, left }) => audience && !left)
      ? []
      : [{ settings: { lifeSeconds: 90 }, seconds: 190, place: 6 }],
  settings: {
    names: [...settings.names, 'lifeSeconds'],
    Fields,
    MoreFields: settings.MoreFields,
    rulesInForce: settings.rulesInForce,
    needs: (chosen) => ({ ...neededForSeveral(chosen), wordCount: 1 }),
  },
  boards: {
    ...boards,
    tally(board, chosen) {
      if (isOut(board)) return t('battle.out');
      return board.down && !board.rank ? t('battle.down') : boards.tally(board, chosen);
    },
  },
  ranking: {
    rule: () => t('battle.ranking'),
    tieBreak({ falls, down }) {
      const last = down || falls.length > 1 ? falls.at(-1) : undefined;
      return last && t('battle.lasted', { time: formatClock(Math.floor(last.millis / 1000)) });
    },
  },
  commentary,
  review,
  goal: (_, board) => t('wordle.several.number', { n: board?.word ?? 1 }),
  Help,
  Play,
  Overview: lazy(async () => (await import('./Ring')).Ring),
  Screen: lazy(async () => (await import('./Screen')).Screen),
  Remark: lazy(async () => (await import('./Knockouts')).Knockouts),
  Solution,
  typing,
  vocabulary,
  preparation: { ...preparation, nextRoundLabel: () => undefined },
};

export const modes = { battle };

import { t } from '../../i18n/texts';
import { modes as bridge } from '../bridge';
import { nextAlone } from '../bridge/finale/solo';
import { stagedBy } from '../bridge/staged';
import type { Mode } from '../mode';
import { moment, shareText, tally } from './board';
import { BestCaller, CallPanel } from './Calls';
import { type DareNote, DareNotes } from './DareNotes';
import { Fields } from './Fields';
import { Finale } from './Finale';
import { Help } from './Help';
import { Picture } from './Picture';
import { Play } from './Play';
import { script } from './script';
import type { SurvivalState } from './state';

const { game, settings, boards, commentary, Solution } = bridge.race;

const survival: Mode<SurvivalState, DareNote> = {
  game,
  pace: {
    id: 'survival',
    order: 0,
    name: 'survival.name',
    detail: 'survival.detail',
    moves: 'together',
    uses: ['turnSeconds'],
    missedClock: 'survival.missedPick',
  },
  intro: { Picture, line: 'survival.line', explanation: ['survival.basics', 'survival.detail'] },
  practice: { name: 'survival.practice', bots: ['easy', 'normal', 'normal'] },
  nightRounds: () => [{ settings: { bridgeLength: 10, turnSeconds: 10 }, seconds: 90, place: 2 }],
  settings: { names: [...settings.names, 'lives'], Fields },
  boards: { ...boards, tally, shareText },
  ranking: {
    rule: () => t('survival.ranking'),
    nobodyWon: 'survival.nobodyScored',
  },
  commentary: { ...commentary, moment },
  review: { Notes: DareNotes },
  goal: () => t('survival.goal'),
  Help,
  Play,
  PlayOn: CallPanel,
  Remark: BestCaller,
  Solution,
  ...stagedBy(script),
  finale: { Picture: Finale, nextAlone },
};

export const modes = { survival };

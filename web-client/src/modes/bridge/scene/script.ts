import type { OverviewProps } from '../../props';
import type { Lane } from '../lanes';
import type { BridgeState } from '../state';
import type { Step, StepResult } from './steps';

/** Where a walker is, and how. */
export interface Stand {
  /** 0 is the near bank, and one past the last step the far bank. */
  step: number;
  /** Absent on a bank, and for a walker whose panel this viewer may not see. */
  lane?: Lane;
  /** `pending` waits to learn whether its panel holds. `dazed` is back at the start after a fall. */
  pose: 'standing' | 'pending' | 'fallen' | 'dazed' | 'across';
}

/** The steps that everybody has been shown, and the coins on the next. */
export interface CommonWay {
  path: string;
  /** `heaps` is how many steps have gone into it. */
  pot?: { step: number; coins: number; heaps: number };
}

export interface Caption {
  headline: string;
  detail?: string;
}

/** How one mode's rounds read on the bridge. The scene and the staging know no mode but by this. */
export interface Script<S extends BridgeState = BridgeState> {
  /** Whether everybody steps at once. */
  together(settings: S['settings']): boolean;
  /** How long an unknown step is held back. The server adds at least this much to a turn's clock. */
  suspenseMillis(settings: S['settings'], boards: number, playing: boolean): number;
  /** For a walker who is not across. Nothing takes them out of the picture. */
  standOf(board: S['board'], round: S['round']): Stand | undefined;
  resultOf(was: S['board'], board: S['board']): StepResult;
  /** What a step that everybody took together came to. */
  captionOf(steps: Step<S>[], props: OverviewProps<S>): Caption;
  /** What a screen reader hears of some steps, after their caption. */
  speechOf(steps: Step<S>[], props: OverviewProps<S>): string[];
  /** Where all follow one way, each step is new to everybody, and no walk fades. */
  commonWay?(props: OverviewProps<S>): CommonWay;
}

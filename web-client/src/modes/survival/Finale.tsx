import { FarBank } from '../bridge/finale/Finale';
import type { FinaleProps } from '../props';
import { script } from './script';
import type { SurvivalState } from './state';

export function Finale({ racers, round }: FinaleProps<SurvivalState>) {
  return <FarBank racers={racers} round={round} script={script} />;
}

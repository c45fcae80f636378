import type { SampleTryProps } from '../pacePictures';
import { Steps } from './StepMap';
import samples from './samples.json';

/** The page holds no rules, so its samples are data, which a test on the server plays. */
export function SampleTry({ n }: SampleTryProps) {
  const { moves = '', results = '' } = samples.tries[n] ?? {};
  const steps = [...moves].map((move, step) => ({ move, result: results[step], at: 0 }));
  return <Steps moves={steps} length={samples.way.length} />;
}

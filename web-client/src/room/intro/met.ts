import type { Intro } from '../../modes/intro';
import { saved } from '../../state/saved';

type Explained = Pick<Intro, 'explanation'>;

/** The lines that this device has shown, so that a game's rule counts as known in all its modes. */
const linesRead = saved<string[]>('explained', []);

export function hasMet({ explanation }: Explained): boolean {
  const read = linesRead.read();
  return explanation.every((line) => read.includes(line));
}

export function noteMet({ explanation }: Explained): void {
  linesRead.write([...new Set([...linesRead.read(), ...explanation])]);
}

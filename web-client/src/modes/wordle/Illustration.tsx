import { useStore } from '../../state/store';
import type { SampleTryProps } from '../pacePictures';
import { Row, WordRow } from './board/Row';
import samples from './samples.json';
import { chosenLanguage, languageForNewRoom } from './settings';

/** The page holds no rules, so its samples are data, which a test on the server scores. */
function useSample() {
  useStore(chosenLanguage);
  return samples[languageForNewRoom()].picture;
}

export function Illustration() {
  return (
    <div class="word-emblem">
      {useSample().guesses.map((guess) => (
        <WordRow key={guess.move} {...guess} />
      ))}
    </div>
  );
}

export function SampleTry({ n }: SampleTryProps) {
  const { answer, guesses } = useSample();
  return (
    <div class="word-try" style={{ '--letters': answer.length }}>
      <Row length={answer.length} guess={guesses[n]} />
    </div>
  );
}

import { useStore } from '../../state/store';
import { WordRow } from './board/Row';
import { chosenLanguage, languageForNewRoom } from './settings';

const PICTURES = {
  en: { tiles: 'AAAPA', crane: 'PPPAP', racer: 'CCCCC' },
  ko: { ㅇㅜㄴㄷㅗㅇ: 'PAACAA', ㅅㅓㅇㄱㅗㅇ: 'ACCAAA', ㅈㅓㅇㄷㅏㅂ: 'CCCCCC' },
};

export function Illustration() {
  useStore(chosenLanguage);
  return (
    <div class="word-emblem">
      {Object.entries(PICTURES[languageForNewRoom()]).map(([move, result]) => (
        <WordRow key={move} move={move} result={result} />
      ))}
    </div>
  );
}

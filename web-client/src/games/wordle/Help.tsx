import type { Puzzle, Settings } from '../../protocol/room';
import { text as friendText } from './friend/text';
import { Row, WordRow } from './Row';
import { languageForNewRoom, puzzleOf } from './settings';
import { text } from './text';

function EnglishExamples() {
  return (
    <>
      <div class="word-sample stack tight">
        <WordRow move="fancy" result="CPAAA" />
        <p>{text.helpTiles('F', 'A')}</p>
      </div>
      <div class="word-sample stack tight">
        <WordRow move="balsa" result="APPAA" />
        <p>{text.helpRepeats}</p>
      </div>
    </>
  );
}

function KoreanExamples() {
  return (
    <>
      <div class="word-sample spelled stack tight">
        <Row length={6} draft={{ letters: 'ㄱㅕㅣㄹㅏㄴ', spelling: '계란' }} label="계란" />
        <Row length={6} draft={{ letters: 'ㄴㅏㄹㅈㅈㅏ', spelling: '날짜' }} label="날짜" />
        <p>{text.helpSplit}</p>
        <p class="row" lang="ko" translate={false}>
          {['ㅖ → ㅕㅣ', 'ㅉ → ㅈㅈ', 'ㅘ → ㅗㅏ'].map((example) => (
            <b key={example} class="split-example">
              {example}
            </b>
          ))}
        </p>
      </div>
      <div class="word-sample spelled stack tight">
        <WordRow move="ㄱㅗㅇㅈㅏㅇ" result="CAAAPA" spelling="공장" />
        <p>{text.helpTiles('ㄱ', 'ㅏ')}</p>
      </div>
      <div class="word-sample spelled stack tight">
        <WordRow move="ㄴㅏㅌㅁㅏㄹ" result="PCAAAA" spelling="낱말" />
        <p>{text.helpKoreanRepeats('간식', 'ㅏ')}</p>
      </div>
    </>
  );
}

function goalOf(puzzle: Puzzle | undefined): string {
  if (!puzzle) return text.helpOwnGoal;
  return puzzle.language === 'ko'
    ? text.helpKoreanGoal(puzzle.length)
    : text.helpGoal(puzzle.length);
}

/** `puzzle` is that of the running round, if there is one. */
export function Help({
  settings,
  puzzle = puzzleOf(settings),
}: {
  settings: Settings;
  puzzle?: Puzzle;
}) {
  const korean = (puzzle?.language ?? languageForNewRoom()) === 'ko';
  return (
    <>
      <p>{goalOf(puzzle)}</p>
      {settings.word === 'set' && <p>{friendText.sourceHint}</p>}
      {settings.dictionary === 'any' && <p>{text.helpAnyLetters}</p>}
      {korean ? <KoreanExamples /> : <EnglishExamples />}
    </>
  );
}

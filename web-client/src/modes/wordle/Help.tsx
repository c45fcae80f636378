import { spellCount } from '../../i18n/format';
import { t } from '../../i18n/texts';
import { Row } from './board/Row';
import { languageName } from './language/names';
import samples from './samples.json';
import { bundledOf, languageForNewRoom, puzzleOf } from './settings';
import type { BundledLanguage, Puzzle, WordRound, WordSettings } from './state';

function LetterExamples({ language }: { language: BundledLanguage }) {
  const { answer, guesses } = samples[language].help;
  const [marks, repeats] = guesses;
  return (
    <>
      <div class="word-sample stack tight">
        <Row length={5} guess={marks} />
        <p>{t('wordle.helpTiles', { square: 'F', circle: 'A' })}</p>
      </div>
      <div class="word-sample stack tight">
        <Row length={5} guess={repeats} />
        <p>
          {t('wordle.helpRepeats', {
            word: answer.toUpperCase(),
            guess: repeats?.move.toUpperCase() ?? '',
          })}
        </p>
      </div>
    </>
  );
}

function KoreanExamples() {
  const [marks, repeats] = samples.ko.help.guesses;
  return (
    <>
      <div class="word-sample spelled stack tight">
        <Row length={6} draft={{ letters: 'ㄱㅕㅣㄹㅏㄴ', spelling: '계란' }} label="계란" />
        <Row length={6} draft={{ letters: 'ㄴㅏㄹㅈㅈㅏ', spelling: '날짜' }} label="날짜" />
        <p>{t('wordle.helpSplit')}</p>
        <p class="row" lang="ko" translate={false}>
          {['ㅖ → ㅕㅣ', 'ㅉ → ㅈㅈ', 'ㅘ → ㅗㅏ'].map((example) => (
            <b key={example} class="split-example">
              {example}
            </b>
          ))}
        </p>
      </div>
      <div class="word-sample spelled stack tight">
        <Row length={6} guess={marks} />
        <p>{t('wordle.helpTiles', { square: 'ㄱ', circle: 'ㅏ' })}</p>
      </div>
      <div class="word-sample spelled stack tight">
        <Row length={6} guess={repeats} />
        <p>{t('wordle.helpKoreanRepeats', { word: '간식', tile: 'ㅏ' })}</p>
      </div>
    </>
  );
}

function goalOf(puzzle: Puzzle | undefined): string {
  if (!puzzle) return t('wordle.helpOwnGoal');
  return puzzle.language === 'ko'
    ? t('wordle.helpKoreanGoal', { length: spellCount(puzzle.length) })
    : t('wordle.helpGoal', {
        length: spellCount(puzzle.length),
        language: languageName(puzzle.language),
      });
}

interface HelpProps {
  settings: WordSettings;
  round?: WordRound;
}

/** What may be typed, and how its tiles are read. It holds in every mode. */
export function TileHelp({ settings, round }: HelpProps) {
  const puzzle = round?.puzzle ?? puzzleOf(settings);
  const language = bundledOf(puzzle?.language ?? settings.language ?? languageForNewRoom()) ?? 'en';
  return (
    <>
      {settings.dictionary === 'any' && <p>{t('wordle.helpAnyLetters')}</p>}
      {language === 'es' && !puzzle?.accents && !settings.accents && (
        <p>{t('wordle.accentsOff')}</p>
      )}
      {language === 'ko' ? <KoreanExamples /> : <LetterExamples language={language} />}
    </>
  );
}

export function Help({ settings, round }: HelpProps) {
  const everyWordIsPlayed = settings.word === 'set' && !settings.playlist;
  return (
    <>
      <p>{goalOf(round?.puzzle ?? puzzleOf(settings))}</p>
      {settings.wordCount > 1 && <p>{t('wordle.several.help')}</p>}
      {everyWordIsPlayed && <p>{t('wordle.friend.sourceHint')}</p>}
      <TileHelp settings={settings} round={round} />
    </>
  );
}

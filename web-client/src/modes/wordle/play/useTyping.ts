import { spellCount } from '../../../i18n/format';
import { t } from '../../../i18n/texts';
import { isOpen } from '../../../protocol/room';
import { useStore } from '../../../state/store';
import { playSound } from '../../../ui/device/sound';
import { useChange } from '../../../ui/hooks';
import { dismissToast, toast } from '../../../ui/toast';
import type { PlayProps } from '../../props';
import type { Draft } from '../board/Row';
import { TRIES } from '../board/tiles';
import { useHangul } from '../korean/useHangul';
import { isMark, tilesIn, withMark } from '../language/letters';
import { languageName } from '../language/names';
import type { Lexicon } from '../lexicon';
import type { Guess, WordBoard, WordState } from '../state';

/**
 * Turns keys into guesses, and gives the rows that are not played yet. `shown` is the guesses on
 * the player's screen, which there is no point in making again.
 */
export function useTyping(
  { me, racers, round, moves }: PlayProps<WordState>,
  lexicon: Lexicon,
  shown: Guess[],
) {
  const { language, length, alphabet, tilesOf } = lexicon;
  const hangul = useHangul(language === 'ko');
  // Keys read the queue and not the props, since two can come between one drawing and the next.
  const board = (): WordBoard => moves.board ?? me.board;

  /** A guess can be on the board before its reply has come. */
  function waiting(): string[] {
    const { moves: played, pick, word, version } = board();
    // One that finished a word is on the board no longer, but it has changed the version.
    return moves.state.value.waiting
      .filter((guess) => guess.round === round.number)
      .filter(({ sent }) => !word || !sent || sent.version === version)
      .map(({ move }) => move)
      .filter((keys) => ![pick, ...played.map(({ move }) => move)].includes(tilesOf(keys)));
  }

  /** After a word's last row comes the first row of the next word. */
  function hasFreeRow(): boolean {
    const { word, moves: played } = board();
    return isOpen(board()) && (word !== undefined || played.length + waiting().length < TRIES);
  }

  function objectionTo(word: string): string | undefined {
    const oneAtATime = ['turns', 'lockstep'].includes(round.settings.pace) && racers.length > 1;
    if (board().picked) return t('wordle.alreadyPicked');
    if (oneAtATime && waiting().length > 0) return t('wordle.onItsWay');
    if (word.length < length)
      return language === 'ko'
        ? t('wordle.tooFewTiles', { length: spellCount(length) })
        : t('wordle.tooShort', { length: spellCount(length) });
    const tried = [
      ...[...shown, ...board().moves].map(({ move }) => move),
      ...waiting().map(tilesOf),
    ];
    return tried.includes(word) ? t('wordle.repeated') : undefined;
  }

  function refuse(objection: string): void {
    moves.refuseTyped();
    toast(objection);
    playSound('refused');
  }

  function submit(word: string): void {
    // A second press of Enter is not a second guess.
    if (!word && (moves.state.value.waiting.length > 0 || board().picked)) return;
    const objection = objectionTo(word);
    if (objection) {
      refuse(objection);
    } else {
      dismissToast();
      // Tiles alone can't tell 닭강정 from 달깡정.
      moves.submitTyped(hangul?.spell(moves.state.value.typed));
    }
  }

  /** Half of a compound key would make another word, so it goes in whole or not at all. */
  function add(typed: string, letter: string): void {
    if (tilesOf(typed + letter).length <= length) moves.type(typed + letter);
    else if (tilesOf(typed).length < length) refuse(t('wordle.takesTwoTiles', { key: letter }));
  }

  function addMark(typed: string, mark: string): void {
    const marked = withMark(typed.slice(-1), mark, alphabet);
    if (marked) moves.type(typed.slice(0, -1) + marked);
    else refuse(t('wordle.markAfterLetter'));
  }

  /** Takes text that the browser has composed, and puts it after what was typed before. */
  function write(before: string, text: string): void {
    const tiles = tilesIn(text, alphabet, language);
    if (!tiles && /[^\P{L}\p{Lm}]/u.test(text))
      toast(t('wordle.otherLetters', { language: languageName(language) }));
    if (hasFreeRow()) moves.type((before + tiles).slice(0, length));
  }

  /** Takes a key's name and the letter that it types, and says whether the key is the game's. */
  function press(key: string, letter: string, repeated = false): boolean {
    if (key !== 'Enter' && key !== 'Backspace' && !letter) return false;
    if (!hasFreeRow()) return true;
    const { typed } = moves.state.value;
    if (key === 'Backspace') moves.type(typed.slice(0, -1));
    else if (isMark(letter)) addMark(typed, letter);
    else if (key !== 'Enter') add(typed, letter);
    else if (!repeated) submit(tilesOf(typed));
    return true;
  }

  const { typed, refusals } = useStore(moves.state);
  // What was typed ahead may be too long for the word that has just opened.
  useChange(length, () => tilesOf(typed).length > length && moves.type(typed.slice(0, length)));
  const { pick } = me.board;
  // The queue holds keys and not tiles, since only the keys tell 토끼 from 톡기.
  const rowOf = (keys: string) => ({ letters: tilesOf(keys), spelling: hangul?.spell(keys) });
  const sent = pick ? [{ letters: pick, spelling: me.board.pickSpelling }] : waiting().map(rowOf);
  const drafts: Draft[] = [
    ...sent.map((row) => ({ ...row, waiting: true })),
    { ...rowOf(typed), refusals },
  ];
  return { drafts: isOpen(me.board) ? drafts : [], press, write };
}

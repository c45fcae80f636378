import { counted, inEnglish, inKorean } from '../../i18n/format';
import { translated } from '../../i18n/translated';

export const text = translated({
  name: ['Hidden Word', '숨은 단어'],
  tagline: ['A new word every day, and six tries to find it.', '매일 새로운 단어, 기회는 여섯 번.'],
  goal: [
    (length: number) =>
      `Type ${length === 8 || length === 11 ? 'an' : 'a'} ${inEnglish(length)}-letter word`,
    (length) => `${inKorean(length)} 글자 영어 단어를 입력하세요`,
  ],
  koreanGoal: [
    (length: number) => `Type a Korean word of ${length} tiles`,
    (length) => `${inKorean(length)} 칸 우리말 단어를 입력하세요`,
  ],
  englishOf: [(length: number) => `${length} letters`, (length) => `영어 ${length}글자`],
  koreanOf: [(length: number) => `Korean, ${length} tiles`, (length) => `우리말 ${length}칸`],
  lockstepRanking: [
    'Ranked by fewest tries, then least thinking time.',
    '적게 시도한 순, 같으면 덜 고민한 순이에요.',
  ],
  correct: ['in place', '제자리'],
  present: ['elsewhere', '다른 자리'],
  absent: ['not in the word', '없는 글자'],
  hiddenGuess: ['a hidden guess', '가려진 단어'],
  missed: ['lost to the clock', '시간 초과'],
  tryNumber: [(n: number) => `Try ${n}`, (n) => `${n}번째 시도`],
  typed: [(word: string) => `Typed: ${word}`, (word) => `입력 중: ${word}`],
  keyboard: ['Keyboard', '키보드'],
  enter: ['Enter', '입력'],
  erase: ['Delete', '지우기'],
  shift: ['Shift', '쌍자음'],
  tooShort: [
    (length: number) => `A guess needs ${inEnglish(length)} letters.`,
    (length) => `${inKorean(length)} 글자를 모두 입력해 주세요.`,
  ],
  tooFewTiles: [
    (length: number) => `A guess must fill all ${inEnglish(length)} tiles.`,
    (length) => `${inKorean(length)} 칸을 모두 채워 주세요.`,
  ],
  takesTwoTiles: [
    (key: string) => `${key} takes two tiles, and only one is left.`,
    (key) => `‘${key}’ 키는 두 칸을 차지하는데, 한 칸만 남았어요.`,
  ],
  onItsWay: ['Your last guess is still on its way.', '앞의 단어를 아직 보내는 중이에요.'],
  repeated: ['That word has been tried already.', '이미 나온 단어예요.'],
  notEveryday: [
    (word: string) => `This room takes everyday words only, and ${word} is not on that list.`,
    (word) => `‘쉬운 단어만 허용’ 규칙에 맞지 않는 단어예요: ${word}`,
  ],
  noGuess: ['No guess', '입력 없음'],
  unsolved: ['Unsolved', '못 맞힘'],
  thinking: [(seconds: string) => `${seconds} s thinking`, (seconds) => `고민 ${seconds}초`],
  alreadyPicked: [
    'Your guess is in. Wait for the others.',
    '이미 제출했어요. 다른 사람을 기다려 주세요.',
  ],
  guesses: ['Guesses in the order played', '나온 순서대로 본 단어'],
  theWord: [(word: string) => `The word: ${word}`, (word) => `정답: ${word}`],

  helpGoal: [
    (length: number) =>
      `Guess the ${inEnglish(length)}-letter English word in six tries. The tiles tell you how close each guess is.`,
    (length) =>
      `${inKorean(length)} 글자 영어 단어를 여섯 번 안에 맞혀 보세요. 입력할 때마다 타일이 힌트를 줘요.`,
  ],
  helpKoreanGoal: [
    (length: number) =>
      `Guess the Korean word of ${inEnglish(length)} tiles in six tries. The tiles tell you how close each guess is.`,
    (length) =>
      `자음과 모음으로 풀어 쓰면 ${inKorean(length)} 칸이 되는 단어를 여섯 번 안에 맞혀 보세요. 입력할 때마다 타일이 힌트를 줘요.`,
  ],
  helpOwnGoal: [
    'Guess the word in six tries. It may be English or Korean, and its length can change from round to round.',
    '숨은 단어를 여섯 번 안에 맞혀 보세요. 라운드마다 길이가 다를 수 있고, 우리말일 수도 영어일 수도 있어요.',
  ],
  helpAnyLetters: [
    'A guess need not be a real word: any letters that fill the row will do.',
    '사전에 없는 말이어도 칸만 채우면 낼 수 있어요.',
  ],
  helpSplit: [
    'Type Korean as usual. A tile holds one basic consonant or vowel, so compound ones are split.',
    '평소처럼 입력하면 한 칸에 자모가 하나씩 들어가요. 겹친 자음과 모음은 이렇게 나뉘어요.',
  ],
  helpKoreanRepeats: [
    (word: string, tile: string) =>
      `Each tile counts once. The word here is ${word}, which has one ${tile}, so only one of the two lights up.`,
    (word, tile) =>
      `자모는 정답에 들어 있는 개수만큼만 표시돼요. 정답 ‘${word}’에는 ${tile}가 하나라서 둘 중 하나만 켜져요.`,
  ],
  helpTiles: [
    (square: string, circle: string) =>
      `A square is in the right place (${square}). A circle is in the word, elsewhere (${circle}). A flat tile is not in it.`,
    (square, circle) =>
      `진한 네모(${square})는 자리까지 맞는 글자, 동그라미(${circle})는 다른 자리에 있는 글자, 흐린 타일은 없는 글자예요.`,
  ],
  helpRepeats: [
    'Each letter counts once. The word here is FLOAT, which has one A, so only the first A of BALSA lights up.',
    '글자는 정답에 들어 있는 개수만큼만 표시돼요. 정답 FLOAT에는 A가 하나라서 BALSA의 첫 번째 A만 켜져요.',
  ],

  word: ['Word', '단어'],
  daily: ['Today’s word', '오늘의 단어'],
  random: ['Random', '무작위'],
  language: ['Language', '언어'],
  en: ['English words', '영어'],
  ko: ['Korean words', '우리말'],
  letterCount: ['Letters', '글자 수'],
  tileCount: ['Tiles', '자모 칸 수'],
  dailyHint: [
    'Later rounds on the same day draw a random word.',
    '같은 날의 다음 라운드부터는 무작위 단어가 나와요.',
  ],
  hardMode: ['Hard mode', '하드 모드'],
  hardModeHint: [
    'Every hint must be used in later guesses.',
    '알아낸 힌트를 다음 단어에 꼭 써야 해요.',
  ],
  strict: ['Everyday words only', '쉬운 단어만 허용'],
  strictHint: [
    'A guess must be a word that could be the answer.',
    '정답이 될 수 있는 단어만 입력할 수 있어요.',
  ],

  narrowed: [
    (before: string, after: number) => `${before} → ${counted(after, 'word')} left`,
    (before, after) => `남은 후보 ${before} → ${after}개`,
  ],
  found: [
    (before: string) => `Found it among ${before}`,
    (before) => `후보 ${before}개 중에서 정답`,
  ],
  sharp: ['Sharp guessing.', '날카로운 추리였어요.'],
  loose: ['There were better guesses.', '더 좋은 수가 있었어요.'],
  lucky: ['The tiles were kind.', '운도 따랐어요.'],
  unlucky: ['The tiles were unkind.', '운은 따르지 않았어요.'],
  evenLuck: ['Luck was about average.', '운은 보통이었어요.'],
  stillPossible: ['Still possible:', '남은 후보:'],
  skill: ['Skill', '실력'],
  luck: ['Luck', '운'],
  onlyWord: ['It was the only word left.', '하나 남은 후보를 찾아냈어요.'],
  missedOnlyWord: [
    (word: string) => `Only ${word} was left.`,
    (word) => `남은 후보는 ${word} 하나였어요.`,
  ],
  bestGuess: ['No guess was better.', '가장 좋은 선택이었어요.'],
  betterGuess: [
    (best: string, leaves: string, own: string) =>
      `${best} leaves ${leaves} on average; this guess leaves ${own}.`,
    (best, leaves, own) => `평균적으로 남는 후보: ${best} ${leaves}개, 이 단어 ${own}개`,
  ],
  couldNotWin: ['The tiles so far had ruled this word out.', '앞의 힌트와 맞지 않는 단어였어요.'],
  lastTry: [
    (best: string) => `The last try needs a word that could be the answer, such as ${best}.`,
    (best) => `마지막에는 정답일 수 있는 단어를 내야 해요. 예: ${best}`,
  ],
  couldHaveWon: [
    (best: string) => `${best} leaves as few words, and could have been the answer.`,
    (best) => `남는 후보 수는 같지만 정답일 수도 있었던 단어: ${best}`,
  ],
  slightlyBetter: [
    (best: string) => `${best} was a little better.`,
    (best) => `조금 더 나은 단어: ${best}`,
  ],
  noNotes: [
    'There is no dictionary of this length to judge the guesses by.',
    '이 길이의 단어는 비교할 사전이 없어서 분석하지 못해요.',
  ],
  noGuesses: ['No guesses were made.', '입력한 단어가 없어요.'],
});

import { counted } from '../../../i18n/format';
import { translated } from '../../../i18n/translated';

export const text = translated({
  title: ['My words', '내 단어장'],
  variant: ['The host’s words', '방장의 단어장'],
  homeDetail: [
    'For a class: paste this week’s vocabulary, in English or Korean. Each round ends on the word’s meaning.',
    '수업에서 배운 영어·우리말 단어를 붙여 넣으세요. 라운드가 끝날 때마다 뜻을 크게 보여 줘요.',
  ],
  homeAction: ['Add your words', '단어 넣기'],
  none: ['There are no words yet.', '아직 단어가 없어요.'],
  add: ['Add your words', '단어 넣기'],
  open: ['See or change', '보기·바꾸기'],
  size: [(n: number) => counted(n, 'word'), (n) => `단어 ${n}개`],
  left: [(n: number) => `${n} not played yet`, (n) => `아직 안 나온 단어 ${n}개`],
  allPlayed: [
    'All have been played, so the list starts over.',
    '모두 한 번씩 나와서 처음부터 다시 돌아요.',
  ],
  next: [(n: number) => `Next word (${n} left)`, (n) => `다음 단어 (${n}개 남음)`],
  hints: ['Meaning as a hint', '뜻을 힌트로 보여 주기'],
  hintsOn: ['Shown from the start of the round.', '라운드가 시작할 때부터 뜻이 보여요.'],
  hintsOff: ['Off: it is shown with the answer.', '끄면 정답과 함께 뜻을 공개해요.'],

  paste: ['Paste your words', '단어 붙여 넣기'],
  pasteHint: [
    'From a spreadsheet, Quizlet or a note, with meanings if you like. A word has 3 to 12 letters, or Korean tiles.',
    '엑셀, 퀴즐렛, 메모에서 복사한 그대로 붙여 넣으면 돼요. 뜻은 없어도 돼요. 단어는 알파벳이나 자모로 3~12칸이에요.',
  ],
  example: [
    'harvest - the gathering of crops\nplanet - it circles a star',
    'harvest - 수확\nplanet - 행성\n무지개 - 비 온 뒤에 뜨는 일곱 빛깔',
  ],
  read: ['Use these words', '이 단어로 하기'],
  file: ['Pick a file', '파일 고르기'],
  nothingPasted: [
    'Paste some words first, or pick a file.',
    '단어를 붙여 넣거나 파일을 골라 주세요.',
  ],
  tooLarge: [
    'That is over 512 KB. If it is a workbook, paste its cells or save it as CSV.',
    '512KB가 넘어요. 엑셀 문서라면 셀을 복사해 붙여 넣거나 CSV로 저장해 주세요.',
  ],

  understood: [
    (n: number) => `${counted(n, 'word')} ready to play`,
    (n) => `단어 ${n}개 준비 완료`,
  ],
  words: ['Words and meanings', '단어와 뜻'],
  skipped: [(n: number) => `${n} skipped`, (n) => `건너뛴 항목 ${n}개`],
  line: [(n: number) => `Line ${n}`, (n) => `${n}번째 줄`],
  heading: [
    (line: number) => `Line ${line} was taken for a heading:`,
    (line) => `${line}번째 줄은 제목으로 읽었어요:`,
  ],
  second: ['The second column holds', '둘째 열의 내용'],
  secondMeanings: ['Meanings', '뜻'],
  secondWords: ['More words', '또 다른 단어'],
  edit: ['Edit', '고치기'],
  another: ['Another list', '다른 단어장'],

  saved: ['Saved in this browser', '이 브라우저에 저장한 단어장'],
  name: ['Save in this browser as', '다음에도 쓸 수 있게 저장할 이름'],
  replaces: [
    'This replaces the saved list of that name.',
    '같은 이름으로 저장한 단어장을 덮어써요.',
  ],
  save: ['Save and close', '저장하고 닫기'],
  done: ['Done', '완료'],
  full: [
    (most: number) =>
      `There is no space for it beside the saved lists (${most} at most). Delete one under “Another list”.`,
    (most) => `저장할 공간이 없어요(최대 ${most}개). ‘다른 단어장’에서 하나를 지워 주세요.`,
  ],
  remove: [(name: string) => `Delete ${name}`, (name) => `${name} 지우기`],
  removed: [(name: string) => `Deleted ${name}.`, (name) => `지운 단어장: ${name}`],
  undo: ['Undo', '되돌리기'],

  skipDuplicate: ['already in the list', '이미 있는 단어예요'],
  skipShort: ['under 3 tiles', '3칸보다 짧아요'],
  skipLong: ['over 12 tiles', '12칸보다 길어요'],
  skipPhrase: ['more than one word', '한 단어가 아니에요'],
  skipLetters: [
    'only English letters, or only Hangul, can be tiles',
    '알파벳만, 또는 한글만 쓸 수 있어요',
  ],
  skipNoWord: ['the word is missing', '단어 칸이 비어 있어요'],
  skipMeaning: ['its meaning is over 200 characters', '뜻이 200자를 넘어요'],
  skipEncoding: ['unreadable: save the file as UTF-8', '글자가 깨졌어요. UTF-8로 저장해 주세요'],
  skipOther: ['can’t be played', '쓸 수 없는 항목이에요'],
});

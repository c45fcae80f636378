import { counted } from '../../../i18n/format';
import { translated } from '../../../i18n/translated';

export const text = translated({
  title: ['A friend’s word', '친구가 낸 단어'],
  homeDetail: [
    'Everybody sets a word and a hint, then watches the others hunt for it.',
    '한 사람씩 단어와 힌트를 내고, 친구들이 헤매는 모습을 구경해요.',
  ],
  homeAction: ['Set each other words', '서로 단어 내기'],
  sourceHint: [
    'Everybody sets a word, and each word is a round.',
    '각자 단어를 하나씩 내면, 단어 하나가 한 라운드가 돼요.',
  ],

  leave: ['Set a word for the others', '친구들이 맞힐 단어를 내 주세요'],
  leaveNext: ['Set a word for a later round', '다음에 낼 단어 적어 두기'],
  word: ['Your secret word', '나만 아는 단어'],
  wordRule: [
    'Any English or Korean word, or a name: 3 to 12 tiles.',
    '우리말이든 영어든, 이름이나 별명도 좋아요. 3~12칸이면 돼요.',
  ],
  tiles: [(n: number) => counted(n, 'tile'), (n) => `${n}칸`],
  hint: ['A hint (optional)', '힌트 (없어도 돼요)'],
  send: ['Set this word', '이 단어 내기'],
  needsWord: ['Type a word first.', '단어를 먼저 적어 주세요.'],
  ready: ['Your word is in', '단어를 냈어요'],
  change: ['Change it', '바꾸기'],
  keep: ['Keep the old one', '그대로 두기'],
  waiting: [
    (n: number) => `${counted(n, 'word is', 'words are')} waiting.`,
    (n) => `지금까지 단어 ${n}개가 모였어요.`,
  ],
  noneWaiting: [
    'The game can start once somebody has set a word.',
    '낸 단어가 있어야 시작할 수 있어요.',
  ],
  onYourPhone: ['Set a word on your phone.', '각자 휴대폰에서 단어를 내 주세요.'],
});

import { counted } from '../../i18n/format';
import { translated } from '../../i18n/translated';

export const text = translated({
  getReady: ['Get ready', '준비하세요'],
  turnOf: [(name: string) => `${name}’s turn`, (name) => `${name} 님 차례`],
  yourPick: ['Your turn: pick in secret', '내 차례예요. 몰래 고르세요'],
  waitingFor: [(name: string) => `Waiting for ${name}`, (name) => `${name} 님을 기다리는 중`],
  waitingForMany: [
    (n: number) => `Waiting for ${counted(n, 'player')}`,
    (n) => `${n}명을 기다리는 중`,
  ],
  solvedBy: [(name: string) => `${name} has solved it!`, (name) => `${name} 님 성공!`],
  over: ['The round is over', '라운드 종료'],
  hint: ['Hint', '힌트'],
  wordOf: [(name: string) => `${name}’s word`, (name) => `${name} 님이 낸 단어`],
  yourWord: ['Your word', '내가 낸 단어'],
  hostsWord: ['The host’s word', '방장이 낸 단어'],
  hintOf: [(name: string) => `${name}’s hint`, (name) => `${name} 님의 힌트`],
  yourHint: ['Your hint', '내가 준 힌트'],
  watchThem: ['Watch them hunt for it', '누가 먼저 맞힐까요?'],
  timeLeft: ['Time left', '남은 시간'],
  rivals: ['Rivals', '상대'],
  boards: ['Boards', '게임판'],
  showWord: ['Show the word and guesses (spoiler)', '정답과 입력한 단어 보기 (스포일러)'],
  hideWord: ['Hide the word and guesses', '정답과 입력한 단어 가리기'],
  showGuesses: ['Show the guesses (spoiler)', '입력한 단어 보기 (스포일러)'],
  hideGuesses: ['Hide the guesses', '입력한 단어 가리기'],

  notPlayed: ['Not played', '제출되지 않음'],
  edit: [(move: string) => `Edit ${move}`, (move) => `${move} 고치기`],
  dismiss: [(move: string) => `Dismiss ${move}`, (move) => `${move} 버리기`],
  tooLate: [
    'Time ran out before your move arrived.',
    '제한 시간이 지난 뒤에 도착해서 반영되지 않았어요.',
  ],
  notYourTurn: ['It is not your turn yet.', '아직 내 차례가 아니에요.'],
  turnChanged: [
    'The turn changed before your move arrived.',
    '도착하기 전에 차례가 바뀌어서 반영되지 않았어요.',
  ],
  playedElsewhere: [
    'Your other tab or device moved first.',
    '다른 탭이나 기기에서 먼저 입력해서 반영되지 않았어요.',
  ],
  boardClosed: [
    'Not played: your board was already done.',
    '내 게임판이 이미 끝나서 반영되지 않았어요.',
  ],
  roundOver: ['Not played: the round ended first.', '라운드가 먼저 끝나서 반영되지 않았어요.'],
  slowConnection: [
    'The connection was slow, so your later taps were not played.',
    '연결이 느려서 뒤에 누른 것은 반영되지 않았어요.',
  ],

  timedOut: ['You missed the clock twice in a row', '두 번 연속으로 시간이 지났어요'],
  solved: ['You did it!', '성공했어요!'],
  failed: ['Not this time', '아쉽게 놓쳤어요'],
  quit: ['You are out of this round', '이번 라운드는 여기까지예요'],
  othersPlaying: [
    'The results come when the others are done.',
    '다른 사람들이 끝나면 결과가 나와요.',
  ],
  botsPlaying: ['Only bots are still playing.', '봇만 아직 풀고 있어요.'],
  seatedLate: ['You have a seat', '자리를 잡았어요'],
  playsNext: [
    'Watch this round, and play from the next.',
    '이번 라운드는 관전하고, 다음 라운드부터 함께해요.',
  ],
});

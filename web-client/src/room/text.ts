import { counted, ordinal } from '../i18n/format';
import { translated } from '../i18n/translated';

export const text = translated({
  connecting: ['Entering the room…', '방에 들어가는 중…'],
  reconnecting: ['Reconnecting…', '다시 연결하는 중…'],
  outdated: ['This page may be out of date.', '예전 버전의 화면일 수 있어요.'],
  unreachable: [
    'The server isn’t answering. Still trying…',
    '서버가 응답하지 않아요. 계속 시도하는 중…',
  ],
  missing: [(code: string) => `There is no room ${code}`, (code) => `${code} 방을 찾을 수 없어요`],
  missingDetail: [
    'Check the code with whoever invited you. Rooms that nobody visits for a long time are deleted.',
    '초대한 사람에게 코드를 다시 확인해 보세요. 오랫동안 아무도 찾지 않은 방은 사라져요.',
  ],
  blocked: ['The live connection is blocked', '실시간 연결이 막혀 있어요'],
  blockedDetail: [
    'The server answers, but WebSocket connections don’t reach it. If it is behind a proxy, the proxy must pass on the Upgrade and Connection headers. Another network may help too.',
    '서버는 응답하지만 WebSocket 연결이 닿지 않아요. 프록시를 쓴다면 Upgrade와 Connection 헤더를 전달하도록 설정해 주세요. 다른 네트워크에서 접속해 보는 것도 방법이에요.',
  ],

  invite: ['Invite friends', '친구 초대'],
  inviteTo: [(code: string) => `Room ${code}: invite friends`, (code) => `${code} 방: 친구 초대`],
  help: ['How to play', '게임 방법'],
  people: ['Players and standings', '참가자와 순위'],
  standingsKey: ['Alt+S reads out the standings.', 'Alt+S를 누르면 순위를 읽어 줘요.'],

  race: ['Race', '레이스'],
  turns: ['Take turns', '차례대로'],
  lockstep: ['All at once', '동시 선택'],
  survival: ['Survival', '서바이벌'],
  survivalDetail: [
    'Everybody crosses together. Dare to go first for a share of the pot, or wait and keep your lives. The most coins win.',
    '다 함께 건너요. 먼저 밟고 상금을 나누거나, 기다리며 목숨을 아껴요. 코인이 가장 많은 사람이 이겨요.',
  ],
  raceDetail: [
    'Everybody plays at their own speed. Ana need not wait while Ben is thinking.',
    '각자 자기 속도로 풀어요. 준호가 고민하는 동안에도 민지는 기다리지 않아요.',
  ],
  turnsDetail: [
    'One try each, in order. Ana’s miss is Ben’s hint, and the first to solve it wins.',
    '한 사람씩 돌아가며 한 번씩 시도해요. 민지의 실수가 준호에게는 힌트가 되고, 먼저 성공한 사람이 이겨요.',
  ],
  lockstepDetail: [
    'Ana and Ben each pick in secret, then both picks are played together. Quick fingers don’t help.',
    '민지와 준호가 몰래 고른 다음 한꺼번에 공개해요. 손이 빠르다고 유리하지 않아요.',
  ],
  roundsOf: [(n: number) => counted(n, 'round'), (n) => `${n}라운드`],
  perTurn: [(time: string) => `${time} a turn`, (time) => `차례당 ${time}`],

  round: [(n: number) => `Round ${n}`, (n) => `${n}라운드`],
  roundOf: [(n: number, of: number) => `Round ${n} of ${of}`, (n, of) => `${n}/${of} 라운드`],
  yourTurn: ['Your turn', '내 차례예요'],
  missedClock: [
    'Time ran out, and cost you a try. Twice in a row ends your round.',
    '시간이 지나서 기회를 한 번 잃었어요. 두 번 연속이면 이번 라운드에서 빠져요.',
  ],
  missedRetry: [
    'Time ran out, so a new try has begun. Twice in a row ends your round.',
    '시간이 지나서 새 시도가 시작됐어요. 두 번 연속이면 이번 라운드에서 빠져요.',
  ],
  missedPick: [
    'Time ran out, so you waited. Twice in a row ends your round.',
    '시간이 지나서 기다린 것으로 쳤어요. 두 번 연속이면 이번 라운드에서 빠져요.',
  ],
  missedTwice: [
    'Time ran out twice in a row, so you are out of this round.',
    '두 번 연속으로 시간이 지나서 이번 라운드에서 빠졌어요.',
  ],
  missedLastTry: ['Time ran out on your last try.', '마지막 기회에서 시간이 지났어요.'],
  started: ['The round has started.', '라운드가 시작됐어요.'],
  standings: ['Standings', '순위'],
  thisRound: ['This round', '이번 라운드'],
  total: ['Total', '총점'],
  finishedIn: [(time: string) => `time ${time}`, (time) => `기록 ${time}`],
  bot: [(n: string) => `Bot ${n}`, (n) => `봇 ${n}`],
  place: [(place: number) => ordinal(place), (place) => `${place}위`],
  points: [(n: number) => counted(n, 'pt'), (n) => `${n}점`],
  watching: [(n: number) => `${n} watching`, (n) => `${n}명 관전 중`],
  removedPlayer: ['Removed player', '내보낸 참가자'],
  you: ['you', '나'],
  host: ['Host', '방장'],
  away: ['Offline', '오프라인'],
  wordReady: ['Has set a word', '단어를 냈어요'],
  setter: ['Set the word', '출제자'],
  sitsOut: ['Sits out', '이번엔 쉬어요'],
  nextRound: ['Next round', '다음 라운드부터'],
  playing: ['playing', '진행 중'],
  fallen: ['fell', '떨어짐'],
  solved: ['solved', '성공'],
  failed: ['out', '실패'],
  quit: ['gave up', '포기'],
  timedOut: ['out of time', '시간 초과'],
  picked: ['has picked', '선택 완료'],
  onTurn: ['to move', '차례'],
  react: ['React', '반응 보내기'],
  carriedOver: [
    'You have played this word already, so your guesses were entered here too.',
    '이미 푼 단어라서 그때 입력한 내용을 그대로 옮겼어요.',
  ],
  knowsDaily: ['You have seen this word before', '이미 본 단어예요'],
});

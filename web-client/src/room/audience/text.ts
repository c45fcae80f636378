import { counted, formatNumber } from '../../i18n/format';
import { translated } from '../../i18n/translated';

export const text = translated({
  audience: ['Audience', '관객'],
  homeTitle: ['Stream', '방송'],
  homeDetail: [
    'Your viewers race you, or play together by vote. There is an overlay, and the room code stays hidden until you show it.',
    '시청자와 겨루거나, 시청자가 투표로 함께해요. 오버레이가 있고, 방 코드는 직접 열기 전까지 가려져요.',
  ],
  homeAction: ['Set up a stream', '방송 준비하기'],
  youVote: ['You play by vote', '투표로 함께해요'],
  mayVote: [
    'Stay on this page, and vote on the audience’s moves. You need no name.',
    '이 화면에서 관객이 둘 수를 투표로 정해요. 이름은 없어도 돼요.',
  ],
  orSeat: ['Or take a seat', '직접 참가할 수도 있어요'],
  nextRound: ['Voting opens with the next round', '다음 라운드가 시작되면 투표가 열려요'],
  votesLater: [
    'The audience has no more moves in this round. Voting goes on in the next.',
    '이번 라운드에는 관객이 둘 수가 더 없어요. 다음 라운드에 다시 투표해요.',
  ],
  add: ['Let the audience play', '관객도 참가시키기'],
  remove: ['Take the audience’s seat away', '관객 자리 없애기'],
  byVote: ['Plays by vote', '투표로 플레이'],
  letters: ['Watchers see every move', '관전자에게 모든 수 공개'],
  lettersHint: [
    'Players see no more than before, but could watch from another tab.',
    '참가자에게 보이는 것은 그대로지만, 다른 탭에서 관전할 수는 있어요.',
  ],
  voteSeconds: ['Time to vote', '투표 시간'],
  onTrust: ['On trust: no peeking', '양심껏, 엿보기 없기'],
  trustLetters: [
    'This room runs on trust: watchers see every move, so players, don’t peek.',
    '이 방은 양심에 맡겨요. 관전자에게는 모든 수가 보이니, 참가자는 엿보지 마세요.',
  ],
  trustVotes: [
    'This room runs on trust: watchers see the audience’s board, so players, don’t peek.',
    '이 방은 양심에 맡겨요. 관전자에게는 관객의 게임판이 보이니, 참가자는 엿보지 마세요.',
  ],
  ballot: ['Audience vote', '관객 투표'],
  votes: [
    (n: number) => (n === 1 ? '1 vote' : `${formatNumber(n, 0)} votes`),
    (n) => `${formatNumber(n, 0)}표`,
  ],
  closesIn: ['Time left to vote', '남은 투표 시간'],
  noVotes: ['The first vote starts the clock', '첫 표가 들어오면 시간이 흘러요'],
  notOurTurn: ['Voting opens on the audience’s turn', '관객 차례가 되면 투표가 열려요'],
  picked: ['The audience has picked', '관객이 선택을 마쳤어요'],
  yourVote: ['Your vote:', '내 표:'],
  vote: ['Vote', '투표하기'],
  watch: ['Watch or take a seat', '관전하거나 참가하기'],
  follow: [(name: string) => `Follow ${name}`, (name) => `${name} 크게 보기`],
  following: [(name: string) => `Following ${name}`, (name) => `${name} 크게 보는 중`],
  unfollow: ['Stop following', '크게 보기 닫기'],
  followHint: ['Tap a board to follow it.', '게임판을 누르면 크게 볼 수 있어요.'],
  wordsLeft: [
    (n: number) => `${n < 1000 ? counted(n, 'word') : `${formatNumber(n, 0)} words`} left`,
    (n) => `남은 단어 ${formatNumber(n, 0)}개`,
  ],
  noneListed: ['No common word fits', '맞는 흔한 단어 없음'],
  overlay: ['Stream overlay', '방송 오버레이'],
  overlayHint: [
    'Add the link as a browser source in OBS or a similar program. Its background is transparent.',
    'OBS 같은 방송 프로그램에 브라우저 소스로 링크를 추가하세요. 배경은 투명해요.',
  ],
  overlayShows: ['What it shows', '보여 줄 내용'],
  overlayVotes: ['Votes', '투표'],
  overlayCode: ['Show the room code', '방 코드 보이기'],
  showToday: ['Show today’s word', '오늘의 단어 보이기'],
  copyOverlay: ['Copy the overlay’s link', '오버레이 링크 복사'],
});

import { translated } from '../i18n/translated';

export const text = translated({
  headline: ['One puzzle.', '문제는 하나,'],
  headlineEnd: ['Everybody races.', '다 같이 겨뤄요.'],
  lead: [
    'Send a link and play together, live. No account, nothing to install.',
    '링크만 보내면 바로 함께해요. 가입도 설치도 필요 없어요.',
  ],
  code: ['Room code', '방 코드'],
  enter: ['Join', '입장'],
  badCode: ['A room code has six letters and digits.', '방 코드는 영문과 숫자 여섯 자리예요.'],
  withFriends: ['Play with friends', '친구와 하기'],
  alone: ['Play alone', '혼자 하기'],
  bot: ['Race a bot', '봇과 대결'],
  recent: ['Your recent rooms', '최근에 들어간 방'],
  live: ['Public rooms, live now', '지금 열려 있는 공개 방'],
  playing: ['Playing', '진행 중'],
  waiting: ['Waiting', '대기 중'],
  justStarted: ['just started', '방금 시작'],
  done: [
    (done: number, of: number) => `${done} of ${of} done`,
    (done, of) => `${of}명 중 ${done}명 완료`,
  ],
  seats: [
    (taken: number, of: number) => `${taken} of ${of} seats`,
    (taken, of) => `${taken}/${of}명`,
  ],
});

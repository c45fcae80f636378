import { counted } from '../i18n/format';
import { translated } from '../i18n/translated';

export const text = translated({
  scanToPlay: ['Scan to play', '스캔하고 참가하세요'],
  scanToWatch: ['Scan to watch', '스캔하고 관전하세요'],
  scanToVote: ['Scan to vote', '스캔하고 투표하세요'],
  hide: ['Hide the room code', '방 코드 숨기기'],
  show: ['Show the room code', '방 코드 보이기'],
  nobodyYet: ['Waiting for players', '참가자를 기다리는 중'],
  players: [(n: number) => counted(n, 'player'), (n) => `참가자 ${n}명`],
  noRoom: ['This room doesn’t exist', '없는 방이에요'],
  takesLead: [(name: string) => `${name} takes the lead`, (name) => `${name}, 선두로 나섰어요`],
  solvesFirst: [
    (name: string) => `${name} solves it, in first place!`,
    (name) => `${name}, 1위로 성공!`,
  ],
  solves: [(name: string) => `${name} has solved it`, (name) => `${name}, 성공했어요`],
  isOut: [(name: string) => `${name} is out`, (name) => `${name}, 아쉽게 실패`],
  stillIn: [
    (open: number, of: number) => `${open} of ${of} still playing`,
    (open, of) => `${of}명 중 ${open}명 진행 중`,
  ],
});

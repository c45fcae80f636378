import { translated } from '../../i18n/translated';

export const text = translated({
  title: ['Host’s desk', '진행석'],
  pause: ['Pause', '잠시 멈춤'],
  resume: ['Resume', '이어 하기'],
  paused: ['Paused', '잠시 멈춤'],
  resumed: ['Play goes on.', '다시 시작해요.'],
  pausedDetail: [
    'The host has stopped the clocks. Your board is kept.',
    '방장이 시간을 멈췄어요. 하던 건 그대로 남아 있어요.',
  ],
  lock: ['Lock the seats', '참가 잠그기'],
  unlock: ['Open the seats', '참가 다시 받기'],
  report: ['Report', '결과표'],
  nextClass: ['Next class', '다음 반'],
  nextClassQuestion: [
    'Everybody leaves their seat, and the scores go back to 0. The settings stay, your words start again, and this class’s results stay in the report.',
    '모두 자리에서 나가고 점수는 0점으로 돌아가요. 설정은 그대로이고 단어는 처음부터 다시 나와요. 이번 반의 결과는 결과표에 남아요.',
  ],
  cleared: [
    'The host has cleared the seats for the next group.',
    '방장이 다음 순서를 위해 자리를 정리했어요.',
  ],
  playToo: ['Play too', '나도 참가하기'],
  stuck: ['Stuck', '막힘'],
  stuckHint: [(time: string) => `no move for ${time}`, (time) => `${time} 넘게 입력 없음`],
  offline: ['Offline', '오프라인'],
  playing: ['Playing', '진행 중'],
  solved: ['Solved', '성공'],
  out: ['Out', '실패'],
});

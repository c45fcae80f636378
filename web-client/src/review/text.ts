import { translated } from '../i18n/translated';

export const text = translated({
  review: ['Review', '복기'],
  replay: ['Replay', '다시 보기'],
  analysis: ['Skill or luck?', '실력일까, 운일까?'],
  play: ['Play', '재생'],
  pause: ['Pause', '잠시 멈춤'],
  position: ['Position in the round', '재생 위치'],
  speed: [(times: number) => `Speed: ${times}×`, (times) => `재생 속도: ${times}×`],
  backToRoom: ['Back to the room', '방으로 돌아가기'],
  roundIsOn: [
    'A round is on, and your board is waiting.',
    '지금 라운드가 진행 중이에요. 어서 돌아가세요!',
  ],
  earlier: ['Earlier round', '이전 라운드'],
  copyLink: ['Copy link', '링크 복사'],
  covered: ['The analysis would give the word away.', '분석에는 정답이 드러나요.'],
  truncated: [
    'This round is long, so only its first part is analysed.',
    '라운드가 길어서 앞부분만 분석했어요.',
  ],
  unavailable: ['This round can’t be shown', '이 라운드를 볼 수 없어요'],
  replayLater: [
    'The replay comes when the round ends.',
    '다시 보기는 라운드가 끝나면 볼 수 있어요.',
  ],
});

import { counted } from '../i18n/format';
import { translated } from '../i18n/translated';

export const text = translated({
  class: ['Class', '반'],
  started: [
    (time: string, pupils: number) => `${time} · ${counted(pupils, 'player')}`,
    (time, pupils) => `${time} · ${pupils}명`,
  ],
  downloadTotals: ['Download totals', '참가자별 엑셀 받기'],
  downloadRounds: ['Download every round', '전체 기록 엑셀 받기'],
  print: ['Print', '인쇄'],
  back: ['Back to the room', '방으로 돌아가기'],
  unavailable: ['The report can’t be opened', '결과표를 열 수 없어요'],
  empty: ['No round has finished yet.', '아직 끝난 라운드가 없어요.'],
  truncated: [
    (n: number) => `This page has the last ${n} rounds. “Download every round” has them all.`,
    (n) => `이 화면에는 최근 ${n}라운드만 나와요. ‘전체 기록 엑셀 받기’에는 모두 들어 있어요.`,
  ],
  hardest: ['Hardest words', '어려웠던 단어'],
  solvedBy: [
    (solved: number, played: number) => `${solved} of ${played} solved it`,
    (solved, played) => `${played}명 중 ${solved}명 성공`,
  ],
  inTries: [
    (mean: string) => `${mean} ${mean === '1' ? 'try' : 'tries'} on average`,
    (mean) => `평균 ${mean}번 시도`,
  ],
  players: ['Each player', '참가자별 결과'],
  key: [
    'A number is the tries that it took. ✕ is not solved, and – is not played.',
    '숫자는 성공까지 시도한 횟수예요. ✕는 실패, –는 참가하지 않은 라운드예요.',
  ],
  name: ['Name', '이름'],
  team: ['Team', '팀'],
  played: ['Played', '참가'],
  solved: ['Solved', '성공'],
  meanTries: ['Mean tries', '평균 시도'],
  points: ['Points', '점수'],
});

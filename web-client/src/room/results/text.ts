import { translated } from '../../i18n/translated';

export const text = translated({
  youWin: ['You win!', '승리했어요!'],
  wins: [(name: string) => `${name} wins!`, (name) => `${name} 님 승리!`],
  tie: [
    (names: string[]) => `${names.join(' and ')} tie!`,
    (names) => `${names.join(', ')} 공동 1위!`,
  ],
  tieOfMany: [(n: number) => `A tie of ${n} players!`, (n) => `${n}명 공동 1위!`],
  nobody: ['Nobody solved it', '아무도 성공하지 못했어요'],
  nobodyScored: ['Nobody won a coin', '아무도 코인을 얻지 못했어요'],
  survival: ['Ranked by coins.', '코인이 많은 순이에요.'],
  yours: [(result: string) => `You: ${result}`, (result) => `내 기록: ${result}`],
  final: ['Final standings', '최종 순위'],
  time: ['Ranked by who solved it first.', '먼저 성공한 순서예요.'],
  tries: [
    'Ranked by fewest tries, then by who solved it first.',
    '적게 시도한 순, 같으면 먼저 성공한 순이에요.',
  ],
  again: ['Play again', '한 판 더'],
  nextNow: ['Start now', '바로 시작'],
  newSeries: ['New series', '새로 시작'],
  nextRound: ['Next round', '다음 라운드'],
  nextIn: [
    (seconds: number) => `Next round in ${seconds}`,
    (seconds) => `${seconds}초 뒤 다음 라운드`,
  ],
  finalIn: [
    (seconds: number) => `Final standings in ${seconds}`,
    (seconds) => `${seconds}초 뒤 최종 순위`,
  ],
  upNext: [(game: string) => `Up next: ${game}`, (game) => `다음 게임: ${game}`],
  settings: ['Settings', '설정'],
  previous: ['That day is over', '하루가 끝났어요'],
  onToToday: ['On to today', '오늘로 넘어가기'],
  share: ['Share', '공유'],
  review: ['Review', '복기'],
});

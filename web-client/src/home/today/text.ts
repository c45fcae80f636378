import { counted } from '../../i18n/format';
import { translated } from '../../i18n/translated';

export const text = translated({
  fresh: ['A new word is waiting.', '새 단어가 기다리고 있어요.'],
  keepStreak: ['Solve it to keep your streak.', '오늘도 맞히고 연속 기록을 이어 가요.'],
  seen: ['You have seen today’s word already.', '오늘의 정답을 이미 봤어요.'],
  solved: [(tally: string) => `Solved in ${tally}.`, (tally) => `성공! 기록은 ${tally}`],
  missed: ['Not this time.', '오늘은 아쉽게 놓쳤어요.'],
  streak: [(days: number) => `${days}-day streak`, (days) => `${days}일 연속`],
  play: ['Play', '풀기'],
  goOn: ['Go on', '이어서 풀기'],
  countIt: ['Add to my record', '내 기록에 넣기'],
  result: ['Result', '결과 보기'],
  pastWords: ['Past words', '지난 단어'],
  pastHint: ['Past words don’t count for your streak.', '지난 단어는 연속 기록에 들어가지 않아요.'],
  seenOnly: ['seen', '정답을 봄'],
  earlier: ['Month before', '이전 달'],
  later: ['Month after', '다음 달'],
  clubs: ['Your clubs', '내 클럽'],
  challenges: ['Your challenges', '내 도전장'],
  yourTurn: ['Your turn', '내 차례'],
  addResult: ['Add my result', '내 결과 올리기'],
  seatRequest: ['Someone is asking for their seat back', '자리를 돌려 달라는 요청이 있어요'],
  news: [(count: number) => `${count} new`, (count) => `새 결과 ${count}개`],
  nobodyYet: ['No friend has finished it yet', '아직 끝낸 친구가 없어요'],
  unfinished: ['Not finished yet', '아직 끝내지 않았어요'],
  friendSolved: [
    (name: string, tries: number) => `${name} solved it in ${counted(tries, 'try', 'tries')}`,
    (name, tries) => `${name} 님이 ${tries}번 만에 성공`,
  ],
  friendMissed: [
    (name: string) => `${name} did not solve it`,
    (name) => `${name} 님은 아쉽게 실패`,
  ],
});

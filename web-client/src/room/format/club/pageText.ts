import { counted } from '../../../i18n/format';
import { translated } from '../../../i18n/translated';

/** What only the pages that load later say. */
export const text = translated({
  wins: ['Solved', '성공'],
  firsts: ['Past firsts', '지난 1위'],
  mean: ['Mean tries', '평균 시도'],
  distribution: ['Days solved, by tries', '시도 분포'],
  streak: ['Streak', '연속'],
  best: ['Best streak', '최고 연속'],
  solvedIn: [
    (tries: number, days: number) => `in ${tries}: ${days}`,
    (tries, days) => `${tries}번 만에 ${days}일`,
  ],
  nextWord: [(time: string) => `Next word in ${time}`, (time) => `다음 단어까지 ${time}`],
  done: [
    (done: number, of: number) => `${done} of ${of} done`,
    (done, of) => `${of}명 중 ${done}명 완료`,
  ],
  member: ['Member', '멤버'],
  today: ['Today', '오늘'],
  thisWeek: ['The six days before', '지난 6일'],
  meanShort: ['Mean', '평균'],
  inTries: [(n: number) => `solved in ${counted(n, 'try', 'tries')}`, (n) => `${n}번 만에 성공`],
  missed: ['not solved', '실패'],
  playingNow: ['playing', '진행 중'],
  tableHint: [
    'A number is the tries taken, and a circle the day’s best. Tap a name for more.',
    '숫자는 시도 횟수, 동그라미는 그날의 1위예요. 이름을 누르면 전체 기록이 나와요.',
  ],
  yesterdayWon: [
    (names: string[], n: number) =>
      `Yesterday: ${names.length > 3 ? `${names.length} members` : names.join(', ')} won, in ${counted(n, 'try', 'tries')}`,
    (names, n) =>
      `어제의 1위: ${names.length > 3 ? `${names.length}명` : names.join(', ')} (${n}번 만에)`,
  ],
  yesterdayNobody: ['Yesterday: nobody solved it', '어제는 아무도 맞히지 못했어요'],
  shareTable: ['Share today’s table', '오늘 순위 공유'],
  yourRecord: ['Your record', '내 기록'],
  growHint: [
    'Invite friends, and this becomes your club: one word a day, and a table of you all.',
    '친구를 초대하면 우리만의 클럽이 돼요. 매일 같은 단어를 풀고 순위를 겨뤄요.',
  ],
  whatName: ['What will your friends see you as?', '친구들에게 보일 이름을 정해 주세요'],
  playMore: ['Play another word', '다른 단어 풀기'],
});

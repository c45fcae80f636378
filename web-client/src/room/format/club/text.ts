import { translated } from '../../../i18n/translated';

export const text = translated({
  name: ['Daily club', '데일리 클럽'],
  description: [
    'One word a day, open from midnight to midnight. Play when you like; the fewest tries wins.',
    '하루에 한 단어, 자정부터 다음 자정까지 열려 있어요. 편할 때 풀고, 적게 시도한 사람이 이겨요.',
  ],
  homeDetail: [
    'A standing room for your group. One word a day, played whenever you like, with streaks and a table.',
    '우리끼리 계속 쓰는 방이에요. 하루 한 단어를 편할 때 풀고, 연속 기록과 순위를 쌓아 가요.',
  ],
  start: ['Start a club', '클럽 만들기'],
  joinUs: [
    'Join our daily club: one word a day, whenever you like.',
    '우리 데일리 클럽에 들어와요! 하루 한 단어, 편할 때 풀면 돼요.',
  ],
  fromTomorrow: [
    'Changes to the rules apply from tomorrow’s word.',
    '규칙을 바꾸면 내일의 단어부터 적용돼요.',
  ],
  skipped: ['Not played', '미참여'],
  comeBack: ['A new word comes at midnight.', '자정에 새 단어가 나와요.'],
  playToday: ['Play today’s word', '오늘의 단어 풀기'],
  nobodyToday: [
    (date: string) => `Nobody has played today, ${date}. This is the last day that was played.`,
    (date) => `오늘(${date})은 아직 아무도 풀지 않았어요. 아래는 마지막으로 열린 날의 결과예요.`,
  ],
  opensWithMember: [
    'Today’s word opens when a member comes.',
    '멤버가 들어오면 오늘의 단어가 열려요.',
  ],
  table: ['Club table', '클럽 기록'],
  todaysWord: ['Today’s word', '오늘의 단어'],
});

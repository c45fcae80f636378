import { translated } from '../../../i18n/translated';

export const text = translated({
  name: ['Challenge', '도전장'],
  description: [
    'Everybody plays the same puzzle whenever they like, for a week. The fewest tries wins.',
    '일주일 동안 각자 편할 때 같은 문제를 풀어요. 적게 시도한 사람이 이겨요.',
  ],
  sendWord: ['Challenge with your word', '내 단어로 도전장 보내기'],
  homeDetail: [
    'Set a word and a hint, and send the link. Friends play when they like, and you see their guesses come in.',
    '단어와 힌트를 정해 링크만 보내세요. 친구들은 편할 때 풀고, 나는 어떻게 푸는지 지켜봐요.',
  ],
  homeAction: ['Set the word', '단어 내기'],
  pastWord: ['A past word', '지난 단어'],
  notPlayed: ['Not played', '미참여'],
  beat: [
    (name: string, tally: string) => `To beat: ${tally}, by ${name}`,
    (name, tally) => `목표: ${name} 님의 ${tally}`,
  ],
  ended: ['This challenge has ended.', '마감된 도전장이에요.'],
  playAnother: ['Play something else', '다른 게임 하기'],
  challengeFriend: ['Challenge a friend', '친구에게 도전장 보내기'],
});

import { translated } from '../../../i18n/translated';

/** What only the pages that load later say. */
export const text = translated({
  next: ['Next', '다음'],
  getLink: ['Get the link', '링크 만들기'],
  notReady: ['This challenge has not started yet.', '아직 시작하지 않은 도전장이에요.'],
  challenges: [(name: string) => `${name} challenges you`, (name) => `${name} 님의 도전장`],
  forYou: ['A challenge for you', '도전장이 도착했어요'],
  canYouBeat: [
    (name: string, tally: string) => `${name} solved it in ${tally}. Your turn!`,
    (name, tally) => `${name} 님의 기록은 ${tally}. 이제 내 차례예요!`,
  ],
  beFirst: ['Nobody has solved it yet.', '아직 아무도 풀지 못했어요.'],
  yourWord: ['Your word is ready', '단어가 준비됐어요'],
  foundYourWord: [
    (found: number, of: number) => `${found} of ${of} solved your word`,
    (found, of) => `${of}명 중 ${found}명이 맞혔어요`,
  ],
  yourChallenge: ['Your challenge', '내가 보낸 도전장'],
  sendIt: [
    'Send the link, and your friends’ boards appear here as they play.',
    '링크를 보내면 친구들이 푸는 모습이 여기에 나타나요.',
  ],
  won: [(name: string) => `You beat ${name}!`, (name) => `${name} 님을 이겼어요!`],
  tied: [(name: string) => `Level with ${name}!`, (name) => `${name} 님과 비겼어요!`],
  lost: [(name: string) => `Solved, but ${name} leads`, (name) => `성공! 1위는 ${name} 님이에요`],
  openUntil: [(date: string) => `Open until ${date}`, (date) => `${date}까지 열려 있어요`],
  whoFrom: ['Who is it from?', '누가 보내는 도전장인가요?'],
  send: ['Send the link', '링크 보내기'],
  sendHint: [
    'Friends get the same puzzle, beside your tiles, for a week.',
    '친구들은 일주일 동안 내 기록을 보면서 같은 문제를 풀 수 있어요.',
  ],
  follow: ['See who plays', '누가 푸는지 보기'],
  beatMy: [(tally: string) => `Beat my ${tally}!`, (tally) => `내 기록은 ${tally}. 도전해 보세요!`],
  beatMe: ['This one beat me. Can you do it?', '나는 못 풀었어요. 도전해 보세요!'],
  guessMine: ['Can you guess my word?', '내가 낸 단어, 맞혀 보세요!'],
  joinIn: ['Try this one!', '이 문제 한번 풀어 보세요!'],
});

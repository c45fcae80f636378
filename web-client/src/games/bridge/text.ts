import { counted, ordinal } from '../../i18n/format';
import { translated } from '../../i18n/translated';

export const text = translated({
  name: ['Glass Bridge', '유리 다리'],
  tagline: ['Two panels a step, and only one holds.', '한 걸음에 유리 두 장, 버티는 건 한 장뿐.'],
  goal: ['Find the way across', '건너편까지 가 보세요'],
  lockstepRanking: [
    'Ranked by fewest steps short (those left at each fall, added up), then fewest tries.',
    '못 간 칸(떨어질 때마다 남았던 칸 수의 합)이 적은 순, 같으면 적게 시도한 순이에요.',
  ],
  stepsShort: [(n: number) => `${counted(n, 'step')} short`, (n) => `못 간 칸 ${n}`],
  lastWave: ['Last wave: no tries after this one', '마지막 시도예요. 다음 기회는 없어요'],
  survivalGoal: ['Who dares to go first?', '누가 먼저 건널까요?'],
  W: ['Wait', '기다리기'],
  U: ['Up', '위'],
  D: ['Down', '아래'],
  retry: ['Try again', '다시 도전'],
  quit: ['Give up', '포기'],
  tries: [(n: number) => counted(n, 'try', 'tries'), (n) => `${n}번 시도`],
  tryNumber: [(n: number) => `try ${n}`, (n) => `${n}차 시도`],
  choose: [
    (step: number) => `Step ${step}: which panel holds?`,
    (step) => `${step}번째 칸, 어느 쪽이 버틸까요?`,
  ],
  chosen: [(pick: string) => `You chose: ${pick}`, (pick) => `내 선택: ${pick}`],
  watch: ['Watch, and remember the way.', '잘 보고 길을 기억해 두세요.'],
  fell: [(step: number) => `You fell at step ${step}.`, (step) => `${step}번째 칸에서 떨어졌어요.`],
  remember: ['Remember the way!', '길을 기억해 두세요!'],
  crossed: ['You made it across!', '다리를 건넜어요!'],
  held: [
    (panel: string, step: number, of: number) => `${panel} holds. Step ${step} of ${of}.`,
    (panel, step, of) => `${panel} 성공. ${of}칸 중 ${step}칸.`,
  ],
  broke: [(panel: string) => `${panel} breaks.`, (panel) => `${panel} 유리가 깨졌어요.`],
  atStart: [(n: number) => `At the start, try ${n}.`, (n) => `출발점, ${n}차 시도.`],
  hidden: ['hidden', '가려짐'],
  theWay: [(way: string) => `The way across: ${way}`, (way) => `정답: ${way}`],

  faded: ['This walk has faded.', '이 발자국은 사라졌어요.'],
  fellAt: [(step: number) => `Fell at step ${step}.`, (step) => `${step}번째 칸에서 떨어졌어요.`],
  across: ['Across!', '다 건넜어요!'],
  you: ['You', '나'],
  willItHold: ['Will it hold?', '버틸까요?'],
  sceneFailed: [
    'The picture could not be loaded. You can play on, or reload the page.',
    '그림을 불러오지 못했어요. 이대로 계속하거나 새로 고침해 주세요.',
  ],

  lives: [(n: number) => counted(n, 'life', 'lives'), (n) => `목숨 ${n}개`],
  coins: [(n: number) => counted(n, 'coin'), (n) => `${n}코인`],
  dare: [
    (pot: number) => `Risk a life for a share of ${pot}?`,
    (pot) => `목숨을 걸고 ${pot}코인에 도전할까요?`,
  ],
  lastLife: [
    (pot: number) => `Pot: ${pot}. Last life: a fall halves your coins.`,
    (pot) => `상금 ${pot}. 마지막 목숨! 떨어지면 코인이 절반이 돼요.`,
  ],
  youWait: ['You wait, and will follow.', '기다렸다가 따라가요.'],
  youAreOut: ['You are out.', '탈락했어요.'],
  standing: [
    (up: number, down: number, waiting: number | undefined) =>
      `${up} up, ${down} down${waiting === undefined ? '' : `, ${waiting} waiting`}`,
    (up, down, waiting) =>
      `위 ${up}명, 아래 ${down}명${waiting === undefined ? '' : `, 대기 ${waiting}명`}`,
  ],
  holds: [(panel: string) => `${panel} holds!`, (panel) => `${panel}가 버텼어요!`],
  left: [(n: number) => `${n} left`, (n) => `${n}명 남음`],
  fallers: [(n: number) => `${n} fell`, (n) => `${n}명 추락`],
  takes: [
    (name: string, coins: number) => `${name} takes ${coins}`,
    (name, coins) => `${name} 님이 ${coins}코인 독차지`,
  ],
  shared: [
    (n: number, coins: number) => `${n} win ${coins} each`,
    (n, coins) => `${n}명이 ${coins}코인씩`,
  ],
  pot: [(n: number) => `The pot is ${n}.`, (n) => `상금은 ${n}코인이에요.`],
  place: [(n: number) => ordinal(n), (n) => `${n}위`],
  carried: ['The pot carries over', '상금 이월'],

  time: ['Time', '시간'],
  seconds: [(n: string) => `${n} s`, (n) => `${n}초`],
  falls: ['Falls', '추락'],
  forgotten: ['Forgotten', '깜빡한 칸'],
  stars: [(n: number, of: number) => `${n} of ${of} stars`, (n, of) => `별 ${of}개 중 ${n}개`],
  starsHint: [
    'Each fall at a step that you had already tried costs a star.',
    '이미 밟아 본 칸에서 떨어질 때마다 별이 하나씩 줄어요.',
  ],
  newBest: [(steps: number) => `Your best on ${steps} steps!`, (steps) => `${steps}칸 최고 기록!`],
  best: [
    (steps: number, time: string, forgotten: number) =>
      `Your best on ${steps} steps: ${time}, ${forgotten} forgotten`,
    (steps, time, forgotten) => `${steps}칸 최고 기록: ${time}, 깜빡한 칸 ${forgotten}`,
  ],
  nextBridge: [
    (steps: number) => `Next bridge: ${steps} steps`,
    (steps) => `다음 다리: ${steps}칸`,
  ],

  helpDare: [
    (lives: number) =>
      `Each step adds coins to a pot. Dare a panel: if it holds, you share the pot with the others on it. If it breaks, you lose a life. You have ${lives}, and losing the last puts you out with half your coins.`,
    (lives) =>
      `칸마다 상금이 쌓여요. 먼저 밟은 유리가 버티면 같이 밟은 사람들과 상금을 나누고, 깨지면 목숨을 하나 잃어요. 목숨은 ${lives}개이고, 다 잃으면 코인이 절반이 되고 탈락해요.`,
  ],
  helpWait: [
    'Or wait, and follow safely for nothing. A pot that nobody wins carries over.',
    '기다리면 안전하게 따라가지만 얻는 것도 없어요. 아무도 못 가져간 상금은 다음 칸으로 넘어가요.',
  ],
  helpSurvivalKeys: [
    'Keys: U or ↑, D or ↓, and W to wait.',
    '키보드: 위는 U 또는 ↑, 아래는 D 또는 ↓, 기다리기는 W예요.',
  ],
  helpGoal: [
    'Each step has an upper and a lower panel. One holds, and the other shatters. Cross to the far side.',
    '칸마다 위아래로 유리가 두 장 있어요. 한 장은 버티고 한 장은 깨져요. 건너편까지 가 보세요.',
  ],
  helpRetry: [
    'Here up and down held, then down broke. The bridge stays the same, so the next try begins up, down, up. A finished walk soon fades: remember it.',
    '위, 아래는 버텼고 그다음 아래가 깨졌어요. 다리는 그대로니까 다음에는 위, 아래, 위로 가면 돼요. 끝난 시도의 발자국은 곧 사라지니 잘 기억해 두세요.',
  ],
  helpKeys: [
    'Keys: U or ↑, D or ↓. After a fall, R tries again and Q gives up.',
    '키보드: 위는 U 또는 ↑, 아래는 D 또는 ↓. 떨어지면 R로 다시 도전, Q로 포기해요.',
  ],

  length: ['Bridge length', '다리 길이'],
  livesSetting: ['Lives', '목숨'],
  steps: [(n: number) => `${n} steps`, (n) => `${n}칸`],

  fall: [
    (n: number, step: number) => `Try ${n}, step ${step}`,
    (n, step) => `${n}차 시도, ${step}번째 칸`,
  ],
  dared: [
    (step: number, panel: string) => `Step ${step}: ${panel}`,
    (step, panel) => `${step}번째 칸: ${panel}`,
  ],
  odds: [
    (pot: number, darers: number) => `A pot of ${pot}, and ${darers} dared`,
    (pot, darers) => `상금 ${pot}코인, ${darers}명 도전`,
  ],
  won: [(n: number) => `Won ${counted(n, 'coin')}`, (n) => `${n}코인 획득`],
  costLife: ['Cost a life', '목숨 하나 잃음'],
  costLastLife: [
    (n: number) => `Cost the last life, and ${n}`,
    (n) => `마지막 목숨과 ${n}코인 잃음`,
  ],
  noDares: ['Never dared a step.', '한 번도 도전하지 않았어요.'],
  unlucky: ['Unlucky', '운이 없었음'],
  forgot: ['Forgot', '깜빡함'],
  clock: ['Out of time', '시간 초과'],
  noStep: ['Took no step', '걷지 않음'],
  noFalls: ['Not a single fall.', '한 번도 떨어지지 않았어요.'],
  verdicts: [
    'Unlucky: nothing they had seen told the step. Forgot: something had.',
    '그때까지 본 것으로 알 수 없었으면 ‘운이 없었음’, 알 수 있었으면 ‘깜빡함’이에요.',
  ],
});

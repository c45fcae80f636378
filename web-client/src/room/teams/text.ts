import { translated } from '../../i18n/translated';

const ENGLISH = ['Red', 'Blue', 'Yellow', 'Green', 'Purple', 'Orange'];
const KOREAN = ['빨강', '파랑', '노랑', '초록', '보라', '주황'];

export const text = translated({
  teams: ['Teams', '팀'],
  noTeams: ['No teams', '개인전'],
  count: [(n: number) => `${n} teams`, (n) => `${n}팀`],
  teamsHint: ['A team scores the average of its members.', '팀 점수는 팀원들의 평균 점수예요.'],
  name: [(team: number) => `${ENGLISH[team - 1]} team`, (team) => `${KOREAN[team - 1]} 팀`],
  yours: [(team: string) => `You are in the ${team}`, (team) => `나는 ${team}이에요`],
  shuffle: ['Shuffle the teams', '팀 섞기'],
  moveHint: ['Tap a shape to change that player’s team.', '도형을 누르면 그 사람의 팀이 바뀌어요.'],
  move: [
    (name: string, team: string) => `${name}: move to the ${team}`,
    (name, team) => `${name}: ${team}으로 옮기기`,
  ],
  points: [(mean: string) => `${mean} pts`, (mean) => `${mean}점`],
  wins: [(team: string) => `${team} wins!`, (team) => `${team} 우승!`],
  tie: [(n: number) => `${n} teams share the win!`, (n) => `${n}팀 공동 우승!`],
});

import { translated } from '../../i18n/translated';

export const text = translated({
  code: ['Room code', '방 코드'],
  qr: ['QR code of the room’s link', '방 링크의 QR 코드'],
  copyLink: ['Copy link', '링크 복사'],
  sendLink: ['Send the link', '링크 보내기'],
  showCode: ['Show the room code', '방 코드 보이기'],
  addressBarHint: [
    'The code is in the browser’s address bar too, so leave that out of your stream.',
    '방 코드는 브라우저 주소창에도 있으니, 주소창은 방송에 나오지 않게 해 주세요.',
  ],
  copyWatchLink: ['Copy link to watch', '관전 링크 복사'],
  copyInvitation: ['Copy invitation', '초대장 복사'],
  showInvitation: ['Show the invitation’s QR code', '초대장 QR 코드 보기'],
  invitationQr: ['QR code of the invitation', '초대장의 QR 코드'],
  renew: ['Renew the invitation', '초대장 새로 만들기'],
  renewHint: [
    'The old one stops working. Those who have a seat keep it.',
    '이전 초대장은 더 이상 쓸 수 없어요. 이미 참가한 사람은 그대로예요.',
  ],
  renewed: ['The invitation is new. Copy it again.', '새 초대장을 만들었어요. 다시 복사해 주세요.'],
  inviteOnlyHint: [
    'This code and link let people watch. A seat needs the invitation.',
    '이 코드와 링크로는 관전만 할 수 있어요. 참가하려면 초대장이 필요해요.',
  ],
  bigScreen: ['Big screen', '큰 화면'],

  players: ['Players', '참가자'],
  start: ['Start the game', '게임 시작'],
  startWatching: ['Start without me', '나는 빠지고 시작'],
  needsPlayer: [
    'The game can start once somebody has a seat.',
    '한 명 이상 참가하면 시작할 수 있어요.',
  ],
  waitingFor: [
    (host?: string) => `Waiting for ${host ?? 'the host'} to start`,
    (host) => `${host ? `${host} 님` : '방장'}이 시작하기를 기다리는 중`,
  ],
});

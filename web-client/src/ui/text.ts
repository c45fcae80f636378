import { translated } from '../i18n/translated';

export const text = translated({
  sound: ['Sounds', '효과음'],
  close: ['Close', '닫기'],
  cancel: ['Cancel', '취소'],
  retry: ['Try again', '다시 시도'],
  copied: ['Copied', '복사했어요'],
  copyByHand: ['Select this text and copy it', '아래 내용을 선택해서 복사해 주세요'],
  toHome: ['Back to the home page', '처음 화면으로'],
  loading: ['Loading…', '불러오는 중…'],
  off: ['Off', '없음'],
});

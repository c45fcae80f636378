import './avatar.css';
import { type AvatarProps, avatarShape } from './avatarShape';

export function Avatar(props: AvatarProps) {
  const { colour, feet, body, eyes, mouth } = avatarShape(props);
  return (
    <svg class="avatar" style={{ '--look': colour }} viewBox="0 0 32 32" aria-hidden="true">
      <path class="avatar-feet" d={feet} />
      <path class="avatar-body" d={body} />
      <path class="avatar-eyes" d={eyes} />
      <path class="avatar-mouth" d={mouth} />
    </svg>
  );
}

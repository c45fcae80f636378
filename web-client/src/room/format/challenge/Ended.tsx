import { LinkButton } from '../../../ui/navigation';
import { text } from './text';

export function Ended() {
  return (
    <>
      <p class="muted">{text.ended}</p>
      <LinkButton to="" kind="primary">
        {text.playAnother}
      </LinkButton>
    </>
  );
}

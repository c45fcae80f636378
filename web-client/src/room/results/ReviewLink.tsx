import { LinkButton } from '../../ui/navigation';
import type { RoundProps } from '../view';
import { text } from './text';

export function ReviewLink({ view, round }: RoundProps) {
  return (
    <LinkButton to={`r/${view.room.code}/rounds/${round.number}`} icon="chart">
      {text.review}
    </LinkButton>
  );
}

import { Icon } from '../ui/Icon';
import { text } from './text';

export function WatcherCount({ count }: { count: number }) {
  if (count === 0) return null;
  return (
    <span class="audience">
      <Icon name="eye" />
      {text.watching(count)}
    </span>
  );
}

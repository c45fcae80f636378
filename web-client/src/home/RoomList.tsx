import type { ComponentChildren } from 'preact';
import { Icon } from '../ui/Icon';
import { Link } from '../ui/navigation';

/** A card of `RoomEntry` rows. It draws nothing without any. */
export function RoomList({ title, children }: { title: string; children: ComponentChildren[] }) {
  if (children.length === 0) return null;
  return (
    <section class="card stack tight" aria-label={title}>
      <h2>{title}</h2>
      <ul>{children}</ul>
    </section>
  );
}

interface RoomEntryProps {
  code: string;
  name: string | undefined;
  /** The lines under the name. */
  details: (string | undefined)[];
  /** Tags at the end of the row. */
  children: ComponentChildren;
}

export function RoomEntry({ code, name, details, children }: RoomEntryProps) {
  return (
    <li>
      <Link to={`r/${code}`} class="room-entry">
        <span class="clipped" translate={false}>
          <b class="clipped">{name}</b>
          {details.map(
            (line, index) =>
              line && (
                <span key={index} class="hint clipped">
                  {line}
                </span>
              ),
          )}
        </span>
        {children}
        <Icon name="next" />
      </Link>
    </li>
  );
}

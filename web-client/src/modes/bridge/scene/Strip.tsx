import { Avatar } from '../../../ui/avatar/Avatar';
import { memo } from '../../../ui/memo';
import type { Cast, PanelLook } from './cast';

/** One step, or without its two panels a bank. `crowd` is the size of the dot on it, from 0 to 1. */
const Cell = memo(({ U, D, crowd }: { U?: PanelLook; D?: PanelLook; crowd: number }) => (
  <span class={U ? undefined : 'bank'}>
    {U && <i class={U} />}
    {D && <i class={D} />}
    {crowd > 0 && <u style={{ '--crowd': crowd }} />}
  </span>
));

/** The whole bridge in small, since a phone's scene holds only a few steps. */
export function Strip({ cast: { length, panels, crowds, followed } }: { cast: Cast }) {
  const figures = crowds.flatMap((crowd) => crowd.figures);
  const marked = figures.find(({ racer }) => racer.me) ?? followed;
  const others = Array<number>(length + 2).fill(0);
  for (const one of figures) if (one !== marked) others[one.step] = (others[one.step] ?? 0) + 1;
  return (
    <div class="strip" style={{ '--length': length }} aria-hidden="true">
      {others.map((count, step) => (
        <Cell key={step} {...panels[step - 1]} crowd={Math.min(5, Math.ceil(count ** 0.5)) / 5} />
      ))}
      {marked && (
        <b style={{ '--step': marked.step }}>
          <Avatar look={marked.racer.look} bot={marked.racer.bot} />
        </b>
      )}
    </div>
  );
}

import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { addressOf, currentPath, rereadFragment } from '../connection/address';
import { Store } from '../state/store';
import type { ButtonProps } from './Button';
import { Icon } from './Icon';

/** The page's path below the root, such as `r/K7M2QX`. */
export const path = new Store(currentPath());

function followAddress(): void {
  rereadFragment();
  path.set(currentPath());
}

addEventListener('popstate', followAddress);

export function navigate(to: string): void {
  history.pushState(null, '', addressOf(to));
  scrollTo(0, 0);
  followAddress();
}

interface LinkProps {
  to: string;
  class?: string;
  'aria-label'?: string;
  children: ComponentChildren;
}

export function Link({ to, ...rest }: LinkProps) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(to);
  };
  return <a href={addressOf(to)} onClick={follow} {...rest} />;
}

export function useTitle(title?: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Tilerace` : 'Tilerace';
  }, [title]);
}

/** A link that looks like a button. */
export function LinkButton({
  to,
  kind = 'plain',
  icon,
  children,
}: { to: string } & Pick<ButtonProps, 'kind' | 'icon' | 'children'>) {
  return (
    <Link to={to} class={`button ${kind}`}>
      {icon && <Icon name={icon} />}
      {children}
    </Link>
  );
}

import { lazy } from '../../ui/lazy';
import type { LiveView } from '../view';
import type { ClaimSeatProps } from './ClaimSeat';

const ClaimSeat = lazy(async () => (await import('./ClaimSeat')).ClaimSeat);
const ClaimRequests = lazy(async () => (await import('./ClaimRequests')).ClaimRequests);

function anyClaim({ room }: LiveView): boolean {
  return room.seats.some(({ claims }) => claims);
}

/** Few visitors ever claim a seat, so the code for it loads only when one might. */
export function VisitorsClaim(props: ClaimSeatProps) {
  return props.taken || props.listed || anyClaim(props.view) ? <ClaimSeat {...props} /> : null;
}

export function HostsClaims({ view }: { view: LiveView }) {
  return view.owning && anyClaim(view) ? <ClaimRequests view={view} /> : null;
}

export type Lane = 'U' | 'D';

export const LANES: Lane[] = ['U', 'D'];

export function otherLane(lane: string | undefined): Lane {
  return lane === 'U' ? 'D' : 'U';
}

import { requestAsGuest } from '../../connection/guest';

export interface Pupil {
  name: string;
  pin: string;
}

/** The server makes up the PINs that are missing. */
export type ListedPupil = Pick<Pupil, 'name'> & Partial<Pupil>;

export async function fetchRoster(code: string): Promise<Pupil[]> {
  return (await requestAsGuest<{ pupils: Pupil[] }>(`rooms/${code}/roster`)).pupils;
}

export async function putRoster(code: string, pupils: ListedPupil[]): Promise<void> {
  await requestAsGuest(`rooms/${code}/roster`, { pupils }, { method: 'PUT' });
}

/** `round` is one that the pupil's class has played. */
export async function erasePupil(code: string, id: string, round: number): Promise<void> {
  const path = `rooms/${code}/pupils/${encodeURIComponent(id)}?round=${round}`;
  await requestAsGuest(path, undefined, { method: 'DELETE' });
}

import { saved } from '../state/saved';
import { Store } from '../state/store';
import { failedWith, RequestFailure } from './http';

export interface HostKeyQuestion {
  /** Fails if the key is wrong, and the question then stays open. */
  answer(key: string): Promise<void>;
  cancel(): void;
}

export const hostKeyQuestion = new Store<HostKeyQuestion | undefined>(undefined);

const hostKey = saved('hostKey', '');

export function needsHostKey(error: unknown): boolean {
  return error instanceof RequestFailure && error.code === 'HOST_KEY';
}

/** A key is ASCII, and a header can hold little else. Anything else is sent as a wrong key. */
export function asKey(typed: string): string {
  return typed.replace(/[^ -~]/g, '?');
}

/** Repeats a request that was refused for want of the host key: with the kept one, or else with one that it asks for. */
export async function withHostKey<T>(
  send: (headers: Record<string, string>) => Promise<T>,
  refusal: unknown,
): Promise<T> {
  const sendWith = (key: string) => send({ 'Tilerace-Host-Key': asKey(key) });
  try {
    if (hostKey.read()) return await sendWith(hostKey.read());
  } catch (error) {
    if (!needsHostKey(error)) throw error;
    hostKey.write('');
  }
  hostKeyQuestion.value?.cancel();
  return new Promise((resolve, reject) =>
    hostKeyQuestion.set({
      async answer(key) {
        const sent = sendWith(key);
        // The key is checked before the settings, so a refusal of those shows that it was right.
        await sent.catch((error) => {
          if (!failedWith(error, 400)) throw error;
        });
        hostKey.write(key);
        hostKeyQuestion.set(undefined);
        resolve(sent);
      },
      cancel() {
        hostKeyQuestion.set(undefined);
        reject(refusal);
      },
    }),
  );
}

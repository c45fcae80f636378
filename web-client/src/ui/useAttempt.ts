import { useRef, useState } from 'preact/hooks';
import { messageOf } from '../connection/http';

/** Runs a form's requests, one press at a time, and keeps the message of the latest failure. */
export function useAttempt() {
  const [problem, setProblem] = useState<string>();
  const running = useRef(false);
  async function attempt(action: () => Promise<unknown>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setProblem(undefined);
    await action().catch((error) => setProblem(messageOf(error)));
    running.current = false;
  }
  return { attempt, problem, setProblem };
}

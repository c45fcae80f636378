import { type SpawnOptionsWithoutStdio, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { expect } from '@playwright/test';

export interface Daemon {
  stop(): Promise<void>;
}

/** The path of the first of these programs that is on PATH. */
export function findProgram(...names: string[]): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = paths.find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on PATH. On Debian, scripts/test installs it.`);
  return found;
}

/** Starts a program, and keeps all that it prints. */
export function spawnLogged(program: string, options: string[], how?: SpawnOptionsWithoutStdio) {
  const child = spawn(program, options, how);
  let printed = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      printed += chunk;
    });
  }
  return { child, log: () => printed };
}

/** Runs a server program with a temporary folder, until its log says that it is ready. */
export async function startDaemon(
  commandIn: (folder: string) => string[],
  ready: string,
): Promise<Daemon> {
  const folder = mkdtempSync(join(tmpdir(), 'tilerace-'));
  // Run as root, these programs go on as another user.
  chmodSync(folder, 0o755);
  const [program, ...options] = commandIn(folder);
  const { child, log } = spawnLogged(program, options);
  const stop = async () => {
    if (child.exitCode === null && child.kill('SIGINT')) await once(child, 'exit');
    rmSync(folder, { recursive: true, force: true });
  };
  try {
    await once(child, 'spawn');
    await expect.poll(log, { timeout: 60_000, intervals: [50] }).toContain(ready);
  } catch (error) {
    await stop();
    throw error;
  }
  return { stop };
}

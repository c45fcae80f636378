import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { spawnLogged } from '../support/daemon';

export const PHONE_SIZE = { width: 390, height: 664 };

/** A browser that Playwright can't drive, with one page open. */
export interface Driver {
  goto(url: string): Promise<void>;
  /** Gives the value of an expression, which must be a string. */
  evaluate(expression: string): Promise<string>;
  /** Performs one input source's actions, as WebDriver defines them. */
  perform(source: object): Promise<void>;
  /** Chooses a file in the page's file input. */
  pickFile(path: string): Promise<void>;
  screenshot(path: string): Promise<void>;
  /** The script errors and policy violations so far. */
  errors(): Promise<string[]>;
}

/** The programs that one browser needs, in a home folder of their own. */
export class Programs {
  readonly home = mkdtempSync(join(tmpdir(), 'tilerace-'));
  private readonly running: ReturnType<typeof spawnLogged>['child'][] = [];

  /** Starts a program, and returns a way to read what it has printed. */
  start(program: string, options: string[], variables: Record<string, string> = {}): () => string {
    const env = { PATH: process.env.PATH, HOME: this.home, TMPDIR: this.home, ...variables };
    const { child, log } = spawnLogged(program, options, { env, detached: true });
    this.running.push(child);
    return log;
  }

  /** Each leads a process group, which takes its helpers with it. */
  async stop(): Promise<void> {
    for (const child of this.running.reverse()) {
      if (!child.pid || child.exitCode !== null || child.signalCode !== null) continue;
      process.kill(-child.pid, 'SIGTERM');
      await once(child, 'exit');
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 10 });
  }
}

/** Waits until a log matches, and gives the pattern's first group. */
export async function printed(log: () => string, pattern: RegExp): Promise<string> {
  await expect.poll(log, { timeout: 60_000, intervals: [50] }).toMatch(pattern);
  return pattern.exec(log())?.[1] ?? '';
}

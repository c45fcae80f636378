import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect } from '@playwright/test';
import { spawnLogged } from './daemon';

/** The only answer that a test server knows, and so the word of every round. */
export const ANSWER = 'float';
export const MISSES = ['balsa', 'crane', 'hello', 'fancy', 'spill', 'moist', 'flock', 'azure'];

const JAR =
  process.env.TILERACE_JAR ?? resolve(import.meta.dirname, '../../../target/tilerace.jar');
const START_MILLIS = 90_000;

/** A closed connection lingers on it for a minute, so no other process is handed it meanwhile. */
export async function freePort(): Promise<number> {
  const probe = createServer((socket) => socket.end()).listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(connect(port, '127.0.0.1').resume(), 'close');
  await once(probe.close(), 'close');
  return port;
}

export interface ServerOptions {
  /** A loopback address other than 127.0.0.1. */
  address?: string;
  port?: number;
  /** Spring properties without their dashes, such as `{'tilerace.zone': 'UTC'}`. */
  properties?: Record<string, string>;
  /** Runs the very file that hosts run, even if `scripts/archive-classes` has made a quicker copy. */
  packaged?: boolean;
}

/** The jar, on a free port of this machine, with a data folder of its own. */
export class Server {
  private process?: ChildProcess;

  private constructor(
    readonly url: string,
    private readonly folder: string,
    private readonly program: string[],
    private readonly properties: Record<string, string>,
  ) {}

  static async start(options: ServerOptions = {}): Promise<Server> {
    if (!existsSync(JAR)) throw new Error(`${JAR} is missing. Build it with ./mvnw package`);
    const port = options.port ?? (await freePort());
    const address = options.address ?? '127.0.0.1';
    const folder = mkdtempSync(join(tmpdir(), 'tilerace-'));
    const list = (name: string, words: string[]) => {
      writeFileSync(join(folder, name), `${words.join('\n')}\n`);
      return join(folder, name);
    };
    const client = process.env.TILERACE_CLIENT;
    const archived = !options.packaged && process.env.ARCHIVED_SERVER;
    const program = archived ? [`@${archived}`] : ['-jar', JAR];
    const server = new Server(`http://${address}:${port}/`, folder, program, {
      'server.address': address,
      'server.port': String(port),
      'tilerace.data-dir': join(folder, 'data'),
      'tilerace.limits.rate-limited': 'false',
      'tilerace.words': list('words.txt', [ANSWER]),
      'tilerace.guesses': list('guesses.txt', MISSES),
      ...(client && { 'spring.web.resources.static-locations': `file:${resolve(client)}/` }),
      ...options.properties,
    });
    await server.launch().catch(async (error) => {
      await server.stop();
      throw error;
    });
    return server;
  }

  /** Starts the process, again after `kill`, and waits until it is ready. */
  async launch(): Promise<void> {
    const options = Object.entries(this.properties).map(([name, value]) => `--${name}=${value}`);
    const { child: java, log } = spawnLogged('java', [
      '-XX:TieredStopAtLevel=1',
      '-XX:+UseSerialGC',
      ...this.program,
      ...options,
    ]);
    this.process = java;
    const settled = async () =>
      java.exitCode !== null ||
      (await fetch(`${this.url}actuator/health`).catch(() => undefined))?.ok;
    await expect.poll(settled, { timeout: START_MILLIS, intervals: [200] }).toBe(true);
    if (java.exitCode !== null) throw new Error(`The server did not start:\n${log()}`);
  }

  /** A crash, or with SIGTERM an orderly stop. The data folder stays. */
  async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
    const java = this.process;
    if (!java || java.exitCode !== null || java.signalCode !== null) return;
    java.kill(signal);
    await once(java, 'exit');
  }

  async stop(): Promise<void> {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

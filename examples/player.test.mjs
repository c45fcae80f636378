import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { after, before, test } from 'node:test';
import { promisify } from 'node:util';

const JAR = process.env.TILERACE_JAR ?? join(import.meta.dirname, '../target/tilerace.jar');
const PLAYER = join(import.meta.dirname, 'player.mjs');
const PATIENCE = { timeout: 90_000 };

const data = mkdtempSync(join(tmpdir(), 'tilerace-'));
const options = ['--server.address=127.0.0.1', '--server.port=0', `--tilerace.data-dir=${data}`];
const program = process.env.ARCHIVED_SERVER ? [`@${process.env.ARCHIVED_SERVER}`] : ['-jar', JAR];
const java = spawn('java', ['-XX:TieredStopAtLevel=1', ...program, ...options], {
  stdio: ['ignore', 'pipe', 'inherit'],
});
const stopped = once(java, 'exit');
let server;

const play = (...args) => promisify(execFile)(process.execPath, [PLAYER, ...args], PATIENCE);

before(async () => {
  for await (const line of createInterface(java.stdout)) {
    const port = line.match(/ready at http:\/\/localhost:(\d+)/)?.[1];
    server = port && `http://127.0.0.1:${port}`;
    if (server) return;
    console.error(line);
  }
  assert.fail(`${JAR} did not start. Build it with ./mvnw package`);
}, PATIENCE);

after(async () => {
  java.kill('SIGKILL');
  await stopped;
  rmSync(data, { recursive: true });
});

test('the player crosses a bridge, and the server agrees', async () => {
  const { stdout, stderr } = await play(server);

  assert.equal(stderr, '');
  const code = stdout.match(/\/r\/(\w+)/)[1];
  const { round, seats } = await (await fetch(`${server}/api/rooms/${code}`)).json();
  const { status, tries, moves } = seats[0].board;
  assert.deepEqual([round.state, status], ['over', 'solved']);
  assert.equal(moves.map(({ move }) => move).join(''), round.solution);
  // It tries the upper panel first, and never falls twice at one step.
  assert.equal(tries, 1 + round.solution.replaceAll('U', '').length);
  assert.ok(stdout.includes(`solved on try ${tries}; the bridge was ${round.solution}`), stdout);
});

test('the player says so when there is no such room', async () => {
  await assert.rejects(play(`${server}/`, 'NOROOM'), { code: 1, stderr: /There is no room/ });
});

import { resolve } from 'node:path';
import { guess, heading, ownRows, takeSeat, typeWord } from '../support/actions';
import { startBalancer } from '../support/balancer';
import { type Daemon, startDaemon } from '../support/daemon';
import { test as base, expect } from '../support/fixtures';
import { ANSWER, freePort, Server } from '../support/server';

const RUN_POSTGRES = resolve(import.meta.dirname, '../../../scripts/run-postgres');
const FAILOVER_MILLIS = 5000;
const NODE_ADDRESSES = ['127.0.0.2', '127.0.0.3'];

let nodes: Server[];
let metricsPorts: number[];

/** The topology of deploy/cluster.yml, as plain processes. */
async function startCluster(running: Daemon[]): Promise<string> {
  const [database, bus, port] = [await freePort(), await freePort(), await freePort()];
  const postgres = (folder: string) => ['bash', RUN_POSTGRES, folder, `${database}`];
  const redis = (folder: string) => [
    'redis-server',
    ...['--bind', '127.0.0.1', '--port', `${bus}`, '--dir', folder, '--requirepass', 'pass1'],
  ];
  running.push(await startDaemon(postgres, 'ready to accept connections'));
  running.push(await startDaemon(redis, 'Ready to accept connections'));

  const properties = {
    'spring.datasource.url': `jdbc:postgresql://127.0.0.1:${database}/postgres`,
    'spring.datasource.username': 'tilerace',
    'spring.data.redis.url': `redis://:pass1@127.0.0.1:${bus}`,
  };
  metricsPorts = [await freePort(), await freePort()];
  const node = (address: string, index: number) =>
    Server.start({
      address,
      port,
      properties: { ...properties, 'tilerace.metrics-port': `${metricsPorts[index]}` },
    });
  nodes = await Promise.all(NODE_ADDRESSES.map(node));
  running.push(...nodes);

  const caddy = await startBalancer(() => NODE_ADDRESSES, port);
  running.push(caddy);
  return caddy.url;
}

/** Which node holds a socket is Caddy's choice, so the test asks the nodes. */
async function connections(metricsPort: number): Promise<number> {
  const text = await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();
  return Number(/^tilerace_connections (\S+)/m.exec(text)?.[1]);
}

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const running: Daemon[] = [];
    try {
      await use(await startCluster(running));
    } finally {
      for (const daemon of running.reverse()) await daemon.stop();
    }
  },
});

test('a player whose node is killed mid-round plays on at the other', async ({ guests }) => {
  const host = await guests.host();
  const ana = await takeSeat(await guests.device(), `r/${host.code}`, 'Ana');
  await host.send('start');
  await host.disconnect();
  await guess(ana, 'crane');
  const sockets = () => Promise.all(metricsPorts.map(connections));
  await expect.poll(async () => (await sockets()).toSorted()).toEqual([0, 1]);

  await nodes[(await sockets()).indexOf(1)].kill();
  await typeWord(ana, 'hello');

  await expect(ownRows(ana)).toHaveText(['crane', 'hello'], { timeout: FAILOVER_MILLIS });
  await typeWord(ana, ANSWER);
  await expect(heading(ana)).toHaveText('You did it!');
  await host.enter(host.code);
  const moves = host.room.seats[0].board?.moves.map(({ move }) => move);
  expect(moves).toEqual(['crane', 'hello', ANSWER]);
});

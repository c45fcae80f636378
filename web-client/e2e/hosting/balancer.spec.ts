import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import { startBalancer } from '../support/balancer';
import type { Daemon } from '../support/daemon';
import { shippedConfig, startNginx } from '../support/nginx';
import { freePort } from '../support/server';

const SERVER_GUIDE = resolve(import.meta.dirname, '../../../docs/operators/running-a-server.md');

const nodes = new Map<string, Server>();
let port: number;
let proxy: Daemon & { url: string };

/** A stand-in that refuses sockets, as a full node does, and otherwise says who it is and whom it serves. */
async function startNode(address: string): Promise<void> {
  const node = createServer((request, response) => {
    response.statusCode = request.url === '/ws' ? 503 : 200;
    response.end(`${address} for ${request.headers['x-forwarded-for']}`);
  });
  await once(node.listen(port, address), 'listening');
  nodes.set(address, node);
}

async function stopNodes(): Promise<void> {
  await Promise.all([...nodes.values()].map((node) => once(node.close(), 'close')));
  nodes.clear();
}

async function startNodes(): Promise<void> {
  port = await freePort();
  await startNode('127.0.0.2');
  await startNode('127.0.0.3');
}

async function startCaddyCluster(directives?: string): Promise<void> {
  await startNodes();
  proxy = await startBalancer(() => [...nodes.keys()], port, directives);
}

async function startNginxCluster(directives: string): Promise<void> {
  await startNodes();
  const listen = `127.0.0.1:${await freePort()}`;
  const values: Record<string, string> = {
    LISTEN: listen,
    NODE_ONE: `127.0.0.2:${port}`,
    NODE_TWO: `127.0.0.3:${port}`,
  };
  const site = shippedConfig('cluster.conf.template')
    .replace(/\$\{(\w+)}/g, (_, name) => values[name])
    .replace('location /', `${directives}\nlocation /`);
  proxy = { ...(await startNginx(() => site)), url: `http://${listen}/` };
}

/** The lines of the server guide for a CDN, with this machine as the CDN. */
function linesForCdn(pattern: RegExp): string {
  const lines = pattern.exec(readFileSync(SERVER_GUIDE, 'utf8'));
  if (!lines) throw new Error(`The server guide has nothing like ${pattern}`);
  return lines[0].replace('10.0.0.0/8', '127.0.0.1');
}

const status = async (path: string) => (await fetch(proxy.url + path)).status;
const answer = async (headers = {}) => (await fetch(proxy.url, { headers })).text();

async function expectBothNodesDespiteRefusals(): Promise<void> {
  for (let socket = 0; socket < 4; socket++) {
    expect([await status('ws'), await status('')]).toEqual([503, 200]);
  }
  await expect.poll(answer, { intervals: [10] }).toContain('127.0.0.2');
  await expect.poll(answer, { intervals: [10] }).toContain('127.0.0.3');
}

test.afterEach(async () => {
  await proxy.stop();
  await stopNodes();
});

test('Caddy uses both nodes, believes no client about its address, and finds a node that has moved', async () => {
  await startCaddyCluster();
  await expectBothNodesDespiteRefusals();
  expect(await answer({ 'X-Forwarded-For': '203.0.113.7' })).toMatch(/ for 127\.0\.0\.1$/);

  await stopNodes();
  await startNode('127.0.0.4');

  await expect.poll(answer, { intervals: [200] }).toContain('127.0.0.4');
});

test('behind a CDN, Caddy passes on the address of the player', async () => {
  await startCaddyCluster(linesForCdn(/trusted_proxies [^`]+/));

  const seen = await answer({ 'X-Forwarded-For': '203.0.113.7' });

  expect(seen).toMatch(/ for 203\.0\.113\.7, 127\.0\.0\.1$/);
});

test('nginx uses both nodes, and behind a CDN passes on the address of the player', async () => {
  await startNginxCluster(linesForCdn(/set_real_ip_from [^`]+/));
  await expectBothNodesDespiteRefusals();

  const seen = await answer({ 'X-Forwarded-For': '198.51.100.1, 203.0.113.7:51234' });

  expect(seen).toMatch(/ for 203\.0\.113\.7$/);
});

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import { startBalancer, startFromTemplate } from '../support/balancer';
import type { Daemon } from '../support/daemon';
import { freePort } from '../support/server';

const SERVER_GUIDE = resolve(import.meta.dirname, '../../../docs/operators/running-a-server.md');

const nodes = new Map<string, Server>();
let port: number;
let nginx: Daemon & { url: string };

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

async function startCluster(directives?: string): Promise<void> {
  await startNodes();
  nginx = await startBalancer(() => [...nodes.keys()], port, directives);
}

const status = async (path: string) => (await fetch(nginx.url + path)).status;
const answer = async (headers = {}) => (await fetch(nginx.url, { headers })).text();

test.afterEach(async () => {
  await nginx.stop();
  await stopNodes();
});

test('a refusal costs only that request', async () => {
  await startCluster();

  for (let socket = 0; socket < 10; socket++) {
    expect([await status('ws'), await status('')]).toEqual([503, 200]);
  }
});

test('two nodes at fixed addresses are both used, and a refusal costs only that request', async () => {
  await startNodes();
  nginx = await startFromTemplate('cluster.conf.template', {
    NODE_ONE: `127.0.0.2:${port}`,
    NODE_TWO: `127.0.0.3:${port}`,
  });

  await expect.poll(answer, { intervals: [10] }).toContain('127.0.0.2');
  await expect.poll(answer, { intervals: [10] }).toContain('127.0.0.3');
  expect([await status('ws'), await status('')]).toEqual([503, 200]);
});

test('both nodes are used, and one that comes back at a new address is found', async () => {
  await startCluster();
  await expect.poll(answer, { intervals: [10] }).toContain('127.0.0.2');
  await expect.poll(answer, { intervals: [10] }).toContain('127.0.0.3');

  await stopNodes();
  await startNode('127.0.0.4');

  await expect.poll(answer, { intervals: [200] }).toContain('127.0.0.4');
});

test('behind another proxy, the lines of the server guide pass on the address of the player', async () => {
  const lines = /```nginx\n(set_real_ip_from[^`]+)```/.exec(readFileSync(SERVER_GUIDE, 'utf8'));
  await startCluster(lines?.[1].replace('10.0.0.0/8', '127.0.0.1'));

  const seen = await answer({ 'X-Forwarded-For': '198.51.100.1, 203.0.113.7:51234' });

  expect(seen).toMatch(/ for 203\.0\.113\.7$/);
});

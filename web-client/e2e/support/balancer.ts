import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import type { Daemon } from './daemon';
import { shippedConfig, startNginx } from './nginx';
import { freePort } from './server';

const DNS_HEADER_BYTES = 12;

/** Answers any question with these IPv4 addresses, as Docker's DNS does for a name that containers share. */
function dnsAnswer(query: Buffer, addresses: string[]): Buffer {
  const header = [query[0], query[1], 0x81, 0x80, 0, 1, 0, addresses.length, 0, 0, 0, 0];
  // A pointer to the question's name, type A, class IN, a second to live, and four bytes of data.
  const record = [0xc0, DNS_HEADER_BYTES, 0, 1, 0, 1, 0, 0, 0, 1, 0, 4];
  const records = addresses.flatMap((address) => [...record, ...address.split('.').map(Number)]);
  return Buffer.from([...header, ...query.subarray(DNS_HEADER_BYTES), ...records]);
}

/** nginx on a free port, with one of the shipped templates filled in as its Docker image does. */
export async function startFromTemplate(
  template: string,
  nodes: Record<string, string>,
  directives = '',
): Promise<Daemon & { url: string }> {
  const values: Record<string, string> = { ...nodes, LISTEN: `127.0.0.1:${await freePort()}` };
  const site = shippedConfig(template)
    .replace(/\$\{(\w+)}/g, (unfilled, name) => values[name] ?? unfilled)
    .replace('location /', `${directives}\nlocation /`);
  const nginx = await startNginx(() => site);
  return { url: `http://${values.LISTEN}/`, stop: () => nginx.stop() };
}

/** The cluster's nginx, before nodes that listen on one port of the loopback addresses that `nodes` gives. */
export async function startBalancer(
  nodes: () => string[],
  port: number,
  directives = '',
): Promise<Daemon & { url: string }> {
  const dns = createSocket('udp4');
  dns.on('message', (query, from) => dns.send(dnsAnswer(query, nodes()), from.port, from.address));
  await once(dns.bind(0, '127.0.0.1'), 'listening');

  const nginx = await startFromTemplate(
    'cluster-dns.conf.template',
    { RESOLVER: `127.0.0.1:${dns.address().port}`, NODES: `nodes.test:${port}` },
    directives,
  ).catch((error) => {
    dns.close();
    throw error;
  });
  return {
    url: nginx.url,
    async stop() {
      await nginx.stop();
      dns.close();
    },
  };
}

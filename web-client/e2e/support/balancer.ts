import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { startCaddy } from './caddy';
import type { Daemon } from './daemon';

const DNS_HEADER_BYTES = 12;
const TYPE_A = 1;

/** Answers for any name with these IPv4 addresses, as Docker's DNS does for a name that containers share. */
function dnsAnswer(query: Buffer, all: string[]): Buffer {
  // The name ends with a zero. Its type and class follow, in two bytes each.
  const nameEnd = query.indexOf(0, DNS_HEADER_BYTES) + 1;
  const addresses = query.readUInt16BE(nameEnd) === TYPE_A ? all : [];
  const header = [query[0], query[1], 0x81, 0x80, 0, 1, 0, addresses.length, 0, 0, 0, 0];
  // A pointer to the question's name, type A, class IN, a second to live, and four bytes of data.
  const record = [0xc0, DNS_HEADER_BYTES, 0, TYPE_A, 0, 1, 0, 0, 0, 1, 0, 4];
  const records = addresses.flatMap((address) => [...record, ...address.split('.').map(Number)]);
  return Buffer.from([...header, ...query.subarray(DNS_HEADER_BYTES, nameEnd + 4), ...records]);
}

/** The cluster's Caddy, before nodes that listen on one port of the loopback addresses that `nodes` gives. */
export async function startBalancer(
  nodes: () => string[],
  nodePort: number,
  directives = '',
): Promise<Daemon & { url: string }> {
  const dns = createSocket('udp4');
  dns.on('message', (query, from) => dns.send(dnsAnswer(query, nodes()), from.port, from.address));
  await once(dns.bind(0, '127.0.0.1'), 'listening');

  const edit = (caddyfile: string) =>
    caddyfile
      .replace('dynamic a {', `$&\nresolvers udp/127.0.0.1:${dns.address().port}`)
      .replace('reverse_proxy {', `$&\n${directives}`);
  const caddy = await startCaddy({ nodes: 'nodes.test', nodePort, edit }).catch((error) => {
    dns.close();
    throw error;
  });
  return {
    ...caddy,
    async stop() {
      await caddy.stop();
      dns.close();
    },
  };
}

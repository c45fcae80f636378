import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Daemon, findProgram, startDaemon } from './daemon';
import { freePort } from './server';

const SHIPPED = resolve(import.meta.dirname, '../../../deploy/caddy/Caddyfile');
/** Certificates come from Caddy's own authority, and it listens on nothing but the site's port. */
const ON_THIS_MACHINE = [
  'admin off',
  'local_certs',
  'skip_install_trust',
  'auto_https disable_redirects',
  'default_bind 127.0.0.1',
];

export interface CaddyOptions {
  /** With a domain it serves HTTPS. */
  domain?: string;
  nodes: string;
  nodePort: number;
  edit?(caddyfile: string): string;
}

/** Caddy on a free port, with the shipped Caddyfile and the variables that it reads. */
export async function startCaddy(options: CaddyOptions): Promise<Daemon & { url: string }> {
  const { domain, nodes, nodePort, edit = (text) => text } = options;
  const port = await freePort();
  const config = readFileSync(SHIPPED, 'utf8').replace(
    /^{$/m,
    ['{', ...ON_THIS_MACHINE].join('\n'),
  );
  const caddy = await startDaemon(
    (folder) => {
      writeFileSync(join(folder, 'Caddyfile'), edit(config));
      return [
        'env',
        `XDG_DATA_HOME=${folder}`,
        `XDG_CONFIG_HOME=${folder}`,
        `TILERACE_DOMAIN=${domain ?? ''}:${port}`,
        `TILERACE_NODES=${nodes}`,
        `TILERACE_NODE_PORT=${nodePort}`,
        ...[findProgram('caddy'), 'run', '--config', join(folder, 'Caddyfile')],
      ];
    },
    domain ? 'certificate obtained successfully' : 'serving initial configuration',
  );
  return { ...caddy, url: domain ? `https://${domain}:${port}/` : `http://127.0.0.1:${port}/` };
}

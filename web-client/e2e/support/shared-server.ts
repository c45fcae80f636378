import { PLAIN_HOST } from './chromium';
import { freePort, Server } from './server';

/** Starts the one server that tests share. Each test makes its own rooms and guests on it. */
export default async function startSharedServer(): Promise<() => Promise<void>> {
  const port = await freePort();
  const server = await Server.start({
    port,
    packaged: true,
    properties: {
      'tilerace.public-url': `http://${PLAIN_HOST}:${port}/`,
      'tilerace.host-grace': '6s',
    },
  });
  process.env.TILERACE_TEST_URL = server.url;
  return () => server.stop();
}

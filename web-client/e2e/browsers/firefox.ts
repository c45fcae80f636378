import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import WebSocket from 'ws';
import { findProgram } from '../support/daemon';
import { type Driver, PHONE_SIZE, type Programs, printed } from './driver';

const PREFERENCES = {
  // No name resolves, so nothing can leave this machine. The rest keep Firefox from trying.
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'browser.region.network.url': '',
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  // These only start processes that one page has no use for.
  'browser.newtabpage.enabled': false,
  'browser.newtab.preload': false,
  'dom.ipc.processPrelaunch.enabled': false,
  // As on a phone, a scroll bar takes no width.
  'ui.useOverlayScrollbars': 1,
};

/** Headless Firefox, over WebDriver BiDi. */
export async function firefox(programs: Programs): Promise<Driver> {
  const preferences = Object.entries(PREFERENCES).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
  );
  writeFileSync(join(programs.home, 'user.js'), preferences.join(''));
  const log = programs.start(findProgram('firefox-esr', 'firefox'), [
    ...['--headless', '--no-remote', '--profile', programs.home],
    ...['--remote-debugging-port=0', 'about:blank'],
  ]);
  const socket = new WebSocket(`${await printed(log, /BiDi listening on (\S+)\n/)}/session`);
  await once(socket, 'open');

  const errors: string[] = [];
  socket.on('error', (error) => errors.push(`The connection to Firefox failed: ${error}`));
  socket.on('message', (data) => {
    const message = JSON.parse(String(data));
    if (message.type !== 'event') socket.emit(`answer ${message.id}`, message);
    else if (message.params.level === 'error') errors.push(message.params.text);
  });
  let sent = 0;
  const send = async (method: string, params: object) => {
    socket.send(JSON.stringify({ id: ++sent, method, params }));
    const [answer] = await once(socket, `answer ${sent}`);
    if (answer.type === 'error') throw new Error(`${method}: ${answer.message}`);
    return answer.result;
  };

  await send('session.new', { capabilities: {} });
  await send('session.subscribe', { events: ['log.entryAdded'] });
  // BiDi's log leaves policy violations out.
  await send('script.addPreloadScript', {
    functionDeclaration: `() => addEventListener('securitypolicyviolation', (event) =>
      console.error('Content Security Policy: ' + event.violatedDirective))`,
  });
  const [{ context }] = (await send('browsingContext.getTree', {})).contexts;
  await send('browsingContext.setViewport', { context, viewport: PHONE_SIZE });

  return {
    goto: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    async evaluate(expression) {
      const target = { context };
      const outcome = await send('script.evaluate', { expression, target, awaitPromise: false });
      if (outcome.type === 'exception') throw new Error(outcome.exceptionDetails.text);
      return outcome.result.value;
    },
    perform: (source) => send('input.performActions', { context, actions: [source] }),
    async pickFile(path) {
      const locator = { type: 'css', value: 'input[type=file]' };
      const [{ sharedId }] = (await send('browsingContext.locateNodes', { context, locator }))
        .nodes;
      await send('input.setFiles', { context, element: { sharedId }, files: [path] });
    },
    async screenshot(path) {
      const { data } = await send('browsingContext.captureScreenshot', { context });
      writeFileSync(path, data, 'base64');
    },
    errors: async () => errors,
  };
}

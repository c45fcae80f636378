import { execFileSync } from 'node:child_process';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { type WebSocket, WebSocketServer } from 'ws';
import { launchOptions } from './chromium';

const HOST = 'irc-ws.chat.twitch.tv';
const SERVER = ':tmi.twitch.tv';
const CERTIFY = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout - -subj /CN=${HOST}`;

/** A server on loopback that speaks as Twitch's IRC documentation says that Twitch does. */
export class LocalTwitch {
  /** Every line that a client has sent. */
  readonly heard: string[] = [];
  private readonly readers = new Set<WebSocket>();
  private readonly pem = execFileSync('openssl', CERTIFY.split(' '), { stdio: 'pipe' });
  private readonly https = createServer({ key: this.pem, cert: this.pem });
  private readonly sockets = new WebSocketServer({ server: this.https });

  private constructor(private readonly channel: string) {
    this.sockets.on('connection', (socket) => this.serve(socket));
  }

  static async start(channel: string): Promise<LocalTwitch> {
    const twitch = new LocalTwitch(channel);
    await new Promise<void>((listening) => twitch.https.listen(0, '127.0.0.1', listening));
    return twitch;
  }

  /** For a browser in which Twitch's name leads here. The page and its policy are then as in real use. */
  get launchOptions() {
    const { port } = this.https.address() as AddressInfo;
    const args = launchOptions.args.map((arg) =>
      arg.replace('--host-resolver-rules=', `$&MAP ${HOST} 127.0.0.1:${port}, `),
    );
    return { ...launchOptions, args: [...args, '--ignore-certificate-errors'] };
  }

  /** How many clients are in the channel. */
  get joined(): number {
    return this.readers.size;
  }

  say(name: string, text: string): void {
    const login = name.toLowerCase();
    const id = [...login].reduce((sum, letter) => sum * 31 + letter.charCodeAt(0), 0) % 1e9;
    const tags = `@badge-info=;badges=;color=;display-name=${name};emotes=;mod=0;room-id=1;user-id=${id};user-type=`;
    this.tell(
      `${tags} :${login}!${login}@${login}.tmi.twitch.tv PRIVMSG #${this.channel} :${text}`,
    );
  }

  ping(): void {
    this.tell(`PING ${SERVER}`);
  }

  /** As before maintenance. */
  askToReconnect(): void {
    this.tell(`${SERVER} RECONNECT`);
    this.readers.clear();
  }

  dropConnections(): void {
    for (const socket of this.sockets.clients) socket.terminate();
    this.readers.clear();
  }

  stop(): void {
    this.dropConnections();
    this.https.close();
  }

  private tell(line: string): void {
    for (const socket of this.readers) socket.send(`${line}\r\n`);
  }

  private serve(socket: WebSocket): void {
    let nick = '';
    // One frame may hold several lines.
    const send = (...lines: string[]) => socket.send(lines.map((line) => `${line}\r\n`).join(''));
    const join = (channel: string) => {
      if (channel !== `#${this.channel}`)
        return send(`@msg-id=msg_channel_suspended ${SERVER} NOTICE ${channel} :Suspended.`);
      this.readers.add(socket);
      send(
        `:${nick}!${nick}@${nick}.tmi.twitch.tv JOIN ${channel}`,
        `:${nick}.tmi.twitch.tv 353 ${nick} = ${channel} :${nick}`,
        `:${nick}.tmi.twitch.tv 366 ${nick} ${channel} :End of /NAMES list`,
        `@emote-only=0;followers-only=-1;r9k=0;room-id=1;slow=0;subs-only=0 ${SERVER} ROOMSTATE ${channel}`,
      );
    };
    socket.on('close', () => this.readers.delete(socket));
    socket.on('message', (frame) => {
      for (const line of String(frame).split('\r\n').filter(Boolean)) {
        this.heard.push(line);
        const [command, ...rest] = line.split(' ');
        const last = rest.join(' ').replace(/^.*?:/, '');
        if (line.startsWith('CAP LS'))
          send(`${SERVER} CAP * LS :twitch.tv/tags twitch.tv/commands`);
        if (line.startsWith('CAP REQ')) send(`${SERVER} CAP * ACK :${last.replace(/^REQ /, '')}`);
        if (command === 'PING') send(`${SERVER} PONG tmi.twitch.tv :${last}`);
        if (command === 'JOIN') join(last);
        if (command === 'NICK') {
          nick = last;
          const welcome = ['001', '002', '003', '004', '375', '372', '376'];
          send(...welcome.map((number) => `${SERVER} ${number} ${nick} :-`));
        }
      }
    });
  }
}

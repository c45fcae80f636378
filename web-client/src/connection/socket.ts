import { Client, TickerStrategy } from '@stomp/stompjs';
import { language } from '../i18n/texts';
import type { CommandName, Reply, RoomMessage } from '../protocol/messages';
import type { ErrorCode } from '../protocol/vocabulary';
import { socketAddress } from './address';

/** The server's heartbeats, offered every 10 s, can be 20 s apart. */
const SILENCE_MILLIS = 22_000;
/** A handshake or a command is answered at once, so a shorter silence then means a dead connection. */
const ANSWER_MILLIS = 8_000;

export interface SocketListener {
  onMessage(message: RoomMessage): void;
  onReply(reply: Reply): void;
  /** `code` is that of a STOMP error; `opened` is whether the WebSocket handshake went through. */
  onLost(loss: { code?: ErrorCode; opened: boolean }): void;
}

/** One STOMP connection to one room. Once lost it stays lost; `RoomConnection` opens the next. */
export class Socket {
  private readonly client: Client;
  private watchdog?: ReturnType<typeof setTimeout>;
  private opened = false;
  private closed = false;
  private awaitingAnswer = false;
  private heardAt = Date.now();

  constructor(
    private readonly code: string,
    token: string | undefined,
    private readonly listener: SocketListener,
  ) {
    this.client = new Client({
      webSocketFactory: () => this.openWebSocket(),
      connectHeaders: {
        // Only the big screen connects as nobody.
        ...(token ? { Authorization: `Bearer ${token}` } : { screen: 'true' }),
        'accept-language': language.value,
        coalesce: 'true',
      },
      reconnectDelay: 0,
      // A hidden tab's own timers can slow to one a minute.
      heartbeatStrategy: TickerStrategy.Worker,
      // The watchdog decides; the library looks only once per heartbeat, which is too coarse.
      heartbeatToleranceMultiplier: 6,
      onConnect: () => this.subscribe(),
      onStompError: (frame) => this.lose(frame.headers.code as ErrorCode),
      onWebSocketClose: () => this.lose(),
    });
    this.expectAnswer();
    this.client.activate();
  }

  /** Timers stand still while a phone sleeps, so on waking the watchdog has not noticed yet. */
  get overdue(): boolean {
    return Date.now() - this.heardAt > SILENCE_MILLIS;
  }

  send(command: CommandName, body: object): void {
    if (!this.client.connected) return;
    const destination = `/app/rooms/${this.code}/${command}`;
    this.client.publish({ destination, body: JSON.stringify(body) });
    this.expectAnswer();
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.watchdog);
    void this.client.deactivate({ force: true });
  }

  private openWebSocket(): WebSocket {
    const webSocket = new WebSocket(socketAddress(), ['v12.stomp', 'v11.stomp']);
    webSocket.addEventListener('open', () => {
      this.opened = true;
    });
    webSocket.addEventListener('message', () => {
      this.awaitingAnswer = false;
      this.heardAt = Date.now();
      this.loseAfter(SILENCE_MILLIS);
    });
    return webSocket;
  }

  private subscribe(): void {
    this.client.subscribe('/user/queue/replies', ({ body }) => {
      if (!this.closed) this.listener.onReply(JSON.parse(body));
    });
    this.client.subscribe(`/topic/rooms/${this.code}`, ({ body }) => {
      if (!this.closed) this.listener.onMessage(JSON.parse(body));
    });
  }

  private expectAnswer(): void {
    if (!this.awaitingAnswer) this.loseAfter(ANSWER_MILLIS);
    this.awaitingAnswer = true;
  }

  private loseAfter(millis: number): void {
    clearTimeout(this.watchdog);
    this.watchdog = setTimeout(() => this.lose(), millis);
  }

  private lose(code?: ErrorCode): void {
    if (this.closed) return;
    this.close();
    this.listener.onLost({ code, opened: this.opened });
  }
}

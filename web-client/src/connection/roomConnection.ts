import { fold, roomOf } from '../protocol/fold';
import {
  type CommandName,
  type Commands,
  isEvent,
  type Reply,
  type RoomMessage,
  type Update,
} from '../protocol/messages';
import type { Room } from '../protocol/room';
import type { ErrorCode } from '../protocol/vocabulary';
import { Store } from '../state/store';
import { fetchRoom } from './api';
import { correctClock, mayHaveSlept, noteEventTime } from './clock';
import { ensureGuest, forgetGuest, type Guest } from './guest';
import { failedWith } from './http';
import { MoveQueue } from './moveQueue';
import { PendingCommands } from './pendingCommands';
import { Socket } from './socket';

const FIRST_RETRY_MILLIS = 300;
const LONGEST_RETRY_MILLIS = 4000;
const HANDSHAKES_BEFORE_BLOCKED = 3;

export interface ConnectionState {
  /** `blocked`: HTTP gets through and WebSockets don't. `missing`: there is no such room. */
  status: 'connecting' | 'live' | 'reconnecting' | 'blocked' | 'missing';
  room?: Room;
  me?: string;
}

/** Keeps one room up to date through any number of lost connections, and carries commands to it. */
export class RoomConnection {
  readonly state = new Store<ConnectionState>({ status: 'connecting' });
  /** The latest event or news, for toasts and reactions, which the room does not keep. */
  readonly updates = new Store<Update | undefined>(undefined);
  readonly moves: MoveQueue;
  private readonly pending = new PendingCommands((name, body) => {
    if (this.state.value.status === 'live') this.socket?.send(name, body);
  });
  private socket?: Socket;
  private retry?: ReturnType<typeof setTimeout>;
  /** Grows at every close, so that a slow step of an earlier attempt can tell it is too late. */
  private attempt = 0;
  private failures = 0;
  private refusedHandshakes = 0;

  /** An anonymous connection can only watch, whoever is signed in on this device. */
  constructor(
    readonly code: string,
    private readonly anonymous: boolean,
  ) {
    // The big screen must not take over the moves that a player's tab has saved.
    const savedAs = anonymous ? `${code}.screen` : code;
    this.moves = new MoveQueue(savedAs, this.state, (fields, id) => this.send('move', fields, id));
  }

  async connect(): Promise<void> {
    this.close();
    const attempt = this.attempt;
    const guest = this.anonymous ? undefined : await ensureGuest().catch(() => undefined);
    if (attempt !== this.attempt) return;
    if (!guest && !this.anonymous) return this.retryLater();
    this.state.patch({ me: guest?.id });
    this.socket = new Socket(this.code, guest?.token, {
      onMessage: (message) => this.receive(message),
      onReply: (reply) => this.pending.answer(reply),
      onLost: ({ code, opened }) => this.recover(guest, code, opened),
    });
  }

  /** Skips the wait for the next attempt, when there is reason to think that it will work now. */
  retryNow(): void {
    const { status } = this.state.value;
    const stale = this.socket?.overdue || mayHaveSlept();
    if (status === 'reconnecting' || (status === 'live' && stale)) void this.connect();
  }

  close(): void {
    this.attempt++;
    clearTimeout(this.retry);
    this.socket?.close();
    if (this.state.value.status === 'live') this.state.patch({ status: 'connecting' });
  }

  /** Settles once the room shows the command's effect, so the next one can build on it. */
  async send<Name extends CommandName>(
    name: Name,
    fields: Commands[Name],
    id?: string,
  ): Promise<Reply> {
    const reply = await this.pending.add(name, fields, id);
    if (reply.ok) await this.state.until(({ room }) => (room?.seq ?? 0) >= (reply.seq ?? 0));
    return reply;
  }

  isPending<Name extends CommandName>(name: Name, fields: Commands[Name]): boolean {
    return this.pending.has(name, fields);
  }

  private receive(message: RoomMessage): void {
    const { room, status } = this.state.value;
    if (message.type === 'snapshot') {
      correctClock(message.at);
      this.failures = this.refusedHandshakes = 0;
      // The room is set before going live. A move that this frees is then sent once, by `resendAll`.
      this.state.patch({ room: roomOf(message) });
      if (status !== 'live') {
        this.state.patch({ status: 'live' });
        this.pending.resendAll();
      }
    } else if (message.type === 'closed') {
      this.giveUp();
    } else if (room && isEvent(message) && message.seq !== room.seq + 1) {
      void this.connect();
    } else if (room) {
      if (isEvent(message)) noteEventTime(message.at);
      // Presence follows up to a second later, and a newcomer must not start out as offline.
      const before =
        message.type === 'joined' && message.by
          ? { ...room, online: [...room.online, message.by] }
          : room;
      if (message.type !== 'reaction') this.state.patch({ room: fold(before, message) });
      this.updates.set(message);
    }
  }

  private recover(guest: Guest | undefined, code: ErrorCode | undefined, opened: boolean): void {
    if (guest && code === 'UNAUTHENTICATED') forgetGuest(guest);
    if (opened) this.refusedHandshakes = 0;
    this.retryLater();
    if (!opened || !this.state.value.room) void this.diagnose(opened);
  }

  private retryLater(): void {
    if (this.state.value.status !== 'blocked') this.state.patch({ status: 'reconnecting' });
    const ceiling = Math.min(FIRST_RETRY_MILLIS * 2 ** this.failures++, LONGEST_RETRY_MILLIS);
    // Jitter keeps a classroom from coming back in the same instant.
    this.retry = setTimeout(() => this.connect(), ceiling * (0.5 + Math.random() / 2));
  }

  /** A browser doesn't say why a WebSocket failed, so ask over HTTP. */
  private async diagnose(opened: boolean): Promise<void> {
    try {
      await fetchRoom(this.code);
      if (!opened && ++this.refusedHandshakes >= HANDSHAKES_BEFORE_BLOCKED) {
        if (this.state.value.status !== 'live') this.state.patch({ status: 'blocked' });
      }
    } catch (error) {
      // A proxy can answer 404 while the server restarts: that must not end a game in play.
      if (failedWith(error, 400, 404) && !this.state.value.room) this.giveUp();
    }
  }

  private giveUp(): void {
    this.close();
    this.state.patch({ status: 'missing' });
  }
}

import { randomUUID } from 'node:crypto';
import { expect } from '@playwright/test';
import { Client } from '@stomp/stompjs';
import WebSocket from 'ws';
import { fold, roomOf } from '../../src/protocol/fold';
import type { CommandName, Reply } from '../../src/protocol/messages';
import type { Board, Room } from '../../src/protocol/room';
import { otherLane } from './bridge';

/** A zone where it is about noon, so that no test meets a midnight by chance. */
export function middayZone(): string {
  const hoursWest = new Date().getUTCHours() - 12;
  return `Etc/GMT${hoursWest < 0 ? '' : '+'}${hoursWest}`;
}

async function post(url: string, body: object, token?: string) {
  const headers = {
    'Content-Type': 'application/json',
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
  expect(response.status, await response.clone().text()).toBe(201);
  return response.json();
}

/** A guest that a test plays over STOMP. Far cheaper than a browser, for everybody but the subject. */
export class ScriptedGuest {
  room!: Room;
  private client?: Client;
  private readonly waiting = new Map<string, (reply: Reply) => void>();

  private constructor(
    private readonly server: string,
    readonly id: string,
    readonly token: string,
  ) {}

  static async create(server: string): Promise<ScriptedGuest> {
    const { id, token } = await post(`${server}api/guests`, {});
    return new ScriptedGuest(server, id, token);
  }

  get code(): string {
    return this.room.code;
  }

  get board(): Board | undefined {
    return this.room.seats.find((seat) => seat.id === this.id)?.board;
  }

  /** Makes a room, with no countdown and no turn clock unless the test asks for them. */
  async host(settings: object): Promise<this> {
    const all = {
      game: 'wordle',
      countdownSeconds: 0,
      turnSeconds: 0,
      zone: middayZone(),
      ...settings,
    };
    return this.enter((await post(`${this.server}api/rooms`, all, this.token)).code);
  }

  async enter(code: string): Promise<this> {
    await this.disconnect();
    const client = new Client({
      webSocketFactory: () => new WebSocket(`${this.server.replace('http', 'ws')}ws`),
      connectHeaders: { Authorization: `Bearer ${this.token}` },
      reconnectDelay: 0,
    });
    this.client = client;
    return new Promise((entered) => {
      client.onConnect = () => {
        client.subscribe('/user/queue/replies', ({ body }) => {
          const reply = JSON.parse(body);
          this.waiting.get(reply.id)?.(reply);
        });
        client.subscribe(`/topic/rooms/${code}`, ({ body }) => {
          const message = JSON.parse(body);
          this.room = message.type === 'snapshot' ? roomOf(message) : fold(this.room, message);
          entered(this);
        });
      };
      client.activate();
    });
  }

  /** Sends a command that must be accepted, and waits until `room` shows its effect. */
  async send(command: CommandName, fields: object = {}): Promise<void> {
    const id = randomUUID();
    const reply = await new Promise<Reply>((answered) => {
      this.waiting.set(id, answered);
      const destination = `/app/rooms/${this.code}/${command}`;
      this.client?.publish({ destination, body: JSON.stringify({ id, ...fields }) });
    });
    if (!reply.ok) throw new Error(`${command} was refused: ${reply.message}`);
    if (this.room.seq < (reply.seq ?? 0)) await this.until((room) => room.seq >= (reply.seq ?? 0));
  }

  /** The host's link that gives a seat, below the server's root. */
  async invitation(): Promise<string> {
    const headers = { Authorization: `Bearer ${this.token}` };
    const answer = await fetch(`${this.server}api/rooms/${this.code}/invitation`, { headers });
    return `r/${this.code}#key=${(await answer.json()).key}`;
  }

  putWords(list: string): Promise<void> {
    return this.put('words', list);
  }

  /** Takes each pupil's PIN by their name. */
  putRoster(pins: Record<string, string>): Promise<void> {
    const pupils = Object.entries(pins).map(([name, pin]) => ({ name, pin }));
    return this.put('roster', JSON.stringify({ pupils }));
  }

  private async put(part: string, body: string): Promise<void> {
    const response = await fetch(`${this.server}api/rooms/${this.code}/${part}`, {
      method: 'PUT',
      headers: { Authorization: `Bearer ${this.token}` },
      body,
    });
    expect(response.status, await response.text()).toBe(200);
  }

  async play(...moves: string[]): Promise<void> {
    for (const move of moves) await this.send('move', { move });
  }

  /** Walks the bridge, never forgetting a step, until it stands on the given one. */
  async walkTo(step: number): Promise<string[]> {
    const way: string[] = [];
    while (this.board?.status === 'fallen' || (this.board?.moves.length ?? 0) < step) {
      const next = this.board?.moves.length ?? 0;
      if (this.board?.status === 'fallen') {
        way[next - 1] = otherLane(this.board.moves[next - 1].move);
        await this.play('R');
      } else {
        way[next] ??= 'U';
        await this.play(way[next]);
      }
    }
    return way;
  }

  async until(condition: (room: Room) => unknown): Promise<void> {
    await expect.poll(() => condition(this.room), { intervals: [10, 20, 50] }).toBeTruthy();
  }

  async disconnect(): Promise<void> {
    await this.client?.deactivate({ force: true });
  }
}

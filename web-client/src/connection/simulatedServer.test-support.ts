import type { Commands, Reply, RoomMessage } from '../protocol/messages';
import type { Round, Seat, Settings } from '../protocol/room';
import type { ErrorCode } from '../protocol/vocabulary';
import type { SocketListener } from './socket';

type MoveCommand = Commands['move'] & { id: string };

/** Numbers from 0 to 1 that a seed repeats. */
export function seeded(seed: number): () => number {
  let state = Math.imul(seed, 0x9e3779b1);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/**
 * A room with one player, behind a bad network. It keeps the protocol's promises about ids, rounds
 * and versions, and no more: a reply can overtake its event, and a command can outlive its socket.
 */
export class SimulatedServer {
  readonly played: string[] = [];
  longestDelay = 100;
  private seq = 0;
  private roundNumber = 1;
  private board: string[] = [];
  private downUntil = 0;
  private readonly receipts = new Map<string, Reply>();
  private readonly sockets = new Map<SocketListener, (message: RoomMessage) => void>();

  constructor(private readonly random: () => number) {}

  connect(listener: SocketListener) {
    const [toServer, topic, replies] = [this.channel(), this.channel(), this.channel()];
    const ifOpen = (deliver: () => void) => () => this.sockets.has(listener) && deliver();
    const publish = (message: RoomMessage) => topic(ifOpen(() => listener.onMessage(message)));
    this.sockets.set(listener, publish);
    if (Date.now() < this.downUntil) topic(ifOpen(() => this.drop(listener)));
    else
      publish({
        type: 'snapshot',
        code: 'K7M2QX',
        owner: 'ana',
        firstRound: 1,
        host: 'ana',
        ...this.parts(),
      });
    return {
      send: (_: string, command: MoveCommand) =>
        toServer(() => {
          const reply = this.receipts.get(command.id) ?? this.play(command);
          replies(ifOpen(() => listener.onReply(reply)));
        }),
      close: () => this.sockets.delete(listener),
    };
  }

  cut(millis: number): void {
    this.downUntil = Date.now() + millis;
    for (const listener of [...this.sockets.keys()]) this.drop(listener);
  }

  startRound(): void {
    this.roundNumber++;
    this.board = [];
    this.publish('started');
  }

  /** Plays a move, as one from another device would be. */
  accept(move: string): void {
    this.played.push(move);
    this.board.push(move);
    this.publish('moved');
  }

  private drop(listener: SocketListener): void {
    this.sockets.delete(listener);
    listener.onLost({ opened: true });
  }

  private play({ id, move, round, version }: MoveCommand): Reply {
    const refuse = (code: ErrorCode): Reply => ({
      id,
      ok: false,
      code,
      message: `[ERROR] ${code}`,
    });
    if (round !== this.roundNumber || version !== this.board.length) return refuse('STALE');
    if (move.startsWith('typo')) return refuse('BAD_MOVE');
    this.accept(move);
    const receipt: Reply = { id, ok: true, seq: this.seq };
    this.receipts.set(id, receipt);
    return this.random() < 0.1 ? refuse('UNAVAILABLE') : receipt;
  }

  private publish(type: 'started' | 'moved'): void {
    this.seq++;
    for (const publish of this.sockets.values()) publish({ type, ...this.parts() });
  }

  private parts() {
    const settings = { pace: 'race' } as Settings;
    const round: Round = { number: this.roundNumber, state: 'playing', settings, startsAt: 0 };
    const seat: Seat = {
      id: 'ana',
      name: 'Ana',
      score: 0,
      board: {
        version: this.board.length,
        status: 'playing',
        onTurn: true,
        tries: this.board.length,
        moves: this.board.map((move) => ({ move, at: 0 })),
      },
    };
    return { seq: this.seq, at: Date.now(), settings, round, seats: [seat] };
  }

  /** Delivers in order, each after a delay of its own. */
  private channel(): (deliver: () => void) => void {
    let freeAt = 0;
    return (deliver) => {
      freeAt = Math.max(freeAt + 1, Date.now() + Math.ceil(this.random() * this.longestDelay));
      setTimeout(deliver, freeAt - Date.now());
    };
  }
}

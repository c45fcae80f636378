import type { Commands, Reply } from '../protocol/messages';
import { type Board, isOpen, type Room } from '../protocol/room';
import type { BoardStatus } from '../protocol/vocabulary';
import { savedInTab } from '../state/saved';
import { Store } from '../state/store';
import { newId } from './pendingCommands';
import { type Refusal, refusalOf } from './refusal';
import {
  after,
  fits,
  isOnBoard,
  placeOf,
  replaceUnsentMoves,
  unsentMoves,
  type WaitingMove,
} from './waitingMoves';

/** Taps made while the connection was dead were not meant for whatever the board shows later. */
const TAP_EXPIRY_MILLIS = 3000;

export interface ReturnedMove {
  id: string;
  move: string;
  refusal: Refusal;
}

export interface EnteredMoves {
  round?: number;
  /** The row being typed. */
  typed: string;
  /** How often that row has been refused. */
  refusals: number;
  /** In the order made. Only the first has been sent. */
  waiting: WaitingMove[];
  /** Typed moves that were not played, and could not go straight back into the row. */
  returned: ReturnedMove[];
}

/** What a game's controls enter moves into. */
export type MoveInput = Pick<
  MoveQueue,
  'state' | 'board' | 'type' | 'refuseTyped' | 'submitTyped' | 'tap'
>;

interface RoomSource {
  value: { room?: Room; me?: string };
  subscribe(listener: () => void): unknown;
  until(condition: () => boolean): Promise<void>;
}

type SendMove = (fields: Commands['move'], id: string) => Promise<Reply>;

/**
 * Owns all that a player has entered in one room and the server has not accepted, through
 * reconnects, changes of screen and reloads. A typed move is played once, in order, or is returned
 * with its reason. It is played only on the board as it was typed for, whatever another tab has done.
 * A move names the version of its board, so each waits for the one before.
 */
export class MoveQueue {
  readonly state: Store<EnteredMoves>;
  /** The latest move that was not played, for telling the player. */
  readonly lastRefused = new Store<ReturnedMove | undefined>(undefined);
  private awaitingReply = false;

  constructor(
    savedAs: string,
    private readonly source: RoomSource,
    private readonly send: SendMove,
  ) {
    const stored = savedInTab<EnteredMoves>(`moves.${savedAs}`, {
      typed: '',
      refusals: 0,
      waiting: [],
      returned: [],
    });
    const own = stored.read();
    this.state = new Store({
      ...own,
      waiting: own.waiting.length > 0 ? own.waiting : unsentMoves(savedAs),
    });
    let kept = this.state.value.waiting;
    this.state.subscribe((next) => {
      stored.write(next);
      if (next.waiting !== kept) replaceUnsentMoves(savedAs, kept, next.waiting);
      kept = next.waiting;
    });
    source.subscribe(() => this.advance());
  }

  /** The player's own board as it is now, which can be newer than the one on screen. */
  get board(): Board | undefined {
    const { room, me } = this.source.value;
    return room?.seats.find((seat) => seat.id === me)?.board;
  }

  type(typed: string): void {
    this.state.patch({ typed });
  }

  /** For a row that the page itself turns down. It stays, to be corrected. */
  refuseTyped(): void {
    this.state.patch({ refusals: this.state.value.refusals + 1 });
  }

  /** `written` is sent in place of the keys, where it tells the server more than they do. */
  submitTyped(written?: string): void {
    const { typed: move, returned } = this.state.value;
    const others = returned.filter((other) => other.move !== move);
    this.enqueue({ move, written }, { typed: '', refusals: 0, returned: others });
  }

  /** Plays a move of one press, unless by its time the board is off turn or has another status. */
  tap(move: string, needs: BoardStatus): void {
    this.enqueue({ move, tap: { at: Date.now(), needs } });
  }

  /** Puts a returned move in the row, in place of what is there. */
  edit({ id, move }: ReturnedMove): void {
    this.dismiss(id);
    this.type(move);
  }

  dismiss(id: string): void {
    this.state.patch({ returned: this.state.value.returned.filter((other) => other.id !== id) });
  }

  private enqueue(
    made: Pick<WaitingMove, 'move' | 'written' | 'tap'>,
    changes?: Partial<EnteredMoves>,
  ): void {
    const { round, waiting } = this.state.value;
    if (round === undefined) return;
    const place =
      !made.tap && !waiting.some((other) => other.round === round)
        ? placeOf(this.board)
        : undefined;
    this.state.patch({ ...changes, waiting: [...waiting, { ...made, id: newId(), round, place }] });
    this.advance();
  }

  private advance(): void {
    const round = this.source.value.room?.round;
    if (!round) return;
    if (round.number !== this.state.value.round)
      this.state.patch({ round: round.number, typed: '', refusals: 0, returned: [] });

    const [first, ...rest] = this.state.value.waiting;
    if (!first || this.awaitingReply) return;
    // One that was sent before a reload may have been played, and only the server can say.
    if (first.sent) {
      void this.deliver({ ...first, sent: first.sent });
      return;
    }
    const { board } = this;
    if (first.round === round.number && isOnBoard(first, board)) {
      this.settle(first);
    } else if (first.round !== round.number || round.state === 'over') {
      this.settle(first, { cause: 'roundOver' });
    } else if (!board || !isOpen(board)) {
      this.settle(first, { cause: 'boardClosed' });
    } else if (board.onTurn && !fits(first, board)) {
      this.settle(first, { cause: 'overtaken' });
    } else if (round.paused) {
      // A typed move waits for the pause to end. A tap is dropped, since playing it later would surprise.
      if (first.tap) this.settle(first);
    } else if (first.tap && !(board.onTurn && board.status === first.tap.needs)) {
      this.settle(first);
    } else if (first.tap && Date.now() - first.tap.at > TAP_EXPIRY_MILLIS) {
      this.settle(first, { cause: 'slowConnection' });
    } else {
      const turnEndsAt = board.onTurn ? round.turnEndsAt : undefined;
      const sending = { ...first, sent: { version: board.version, turnEndsAt } };
      this.state.patch({ waiting: [sending, ...rest] });
      void this.deliver(sending);
    }
  }

  private async deliver(waiting: WaitingMove & Required<Pick<WaitingMove, 'sent'>>): Promise<void> {
    const { id, move, written, round, sent } = waiting;
    this.awaitingReply = true;
    const reply = await this.send({ move: written ?? move, round, version: sent.version }, id);
    // The reply can overtake the event that made the move stale, which the next move needs.
    if (!reply.ok && reply.code === 'STALE')
      await this.source.until(
        () =>
          this.source.value.room?.round?.number !== round || this.board?.version !== sent.version,
      );
    this.awaitingReply = false;
    const played =
      this.source.value.room?.round?.number === round && isOnBoard(waiting, this.board);
    this.settle(
      waiting,
      reply.ok || played ? undefined : refusalOf(reply, { round, ...sent }, this.source.value.room),
    );
  }

  /** Takes the first move off the queue. Without a refusal it was played, or is not wanted. */
  private settle(first: WaitingMove, refusal?: Refusal): void {
    const { id, move, tap, sent } = first;
    const { typed, refusals, returned } = this.state.value;
    const waiting = after(first, !refusal, this.state.value.waiting.slice(1));
    if (!refusal) {
      this.state.patch({ waiting });
    } else if (tap) {
      // Later taps assumed that this one would be played, so they are dropped too.
      this.state.patch({ waiting: waiting.filter((later) => !later.tap) });
    } else if (isCorrectable(refusal) && typed === '' && waiting.length === 0) {
      this.state.patch({ waiting, typed: move, refusals: refusals + 1 });
    } else {
      this.state.patch({ waiting, returned: [...returned, { id, move, refusal }] });
    }
    // An extra tap after a board or a round has ended needs no notice.
    const spare = tap && !sent && refusal?.cause !== 'slowConnection';
    if (refusal && !spare) this.lastRefused.set({ id, move, refusal });
    this.advance();
  }
}

function isCorrectable({ cause }: Refusal): boolean {
  return cause === 'refused' || cause === 'notYourTurn';
}

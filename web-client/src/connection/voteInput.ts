import type { Commands, Reply } from '../protocol/messages';
import { audienceOf, type Board, type Room } from '../protocol/room';
import type { BoardStatus } from '../protocol/vocabulary';
import type { Saved } from '../state/saved';
import { Store } from '../state/store';
import type { EnteredMoves, MoveInput } from './moveQueue';

type Vote = Commands['vote'];

/**
 * Takes what a viewer enters on the audience's board, and sends it as a vote. Unlike a player's
 * moves, votes are not queued: each replaces the one before, and none outlives its ballot.
 */
export class VoteInput implements MoveInput {
  readonly state = new Store<EnteredMoves>({ typed: '', refusals: 0, waiting: [], returned: [] });
  /** The latest vote that was counted. It outlives a reload. */
  readonly counted = new Store<Vote | undefined>(undefined);

  constructor(
    private readonly room: () => Room | undefined,
    private readonly send: (vote: Vote) => Promise<Reply>,
    private readonly onRefusal: (message: string) => void,
    kept: Saved<Vote | undefined>,
  ) {
    this.counted.set(kept.read());
    this.counted.subscribe(kept.write);
  }

  get board(): Board | undefined {
    const room = this.room();
    return room && audienceOf(room.seats)?.board;
  }

  type(typed: string): void {
    this.state.patch({ typed });
  }

  refuseTyped(): void {
    this.state.patch({ refusals: this.state.value.refusals + 1 });
  }

  async submitTyped(written?: string): Promise<void> {
    const { typed, refusals } = this.state.value;
    this.state.patch({ typed: '', refusals: 0 });
    const counted = await this.vote(written ?? typed);
    if (!counted && this.state.value.typed === '')
      this.state.patch({ typed, refusals: refusals + 1 });
  }

  tap(move: string, needs: BoardStatus): void {
    if (this.board?.onTurn && this.board.status === needs) void this.vote(move);
  }

  async vote(move: string): Promise<boolean> {
    const round = this.room()?.round;
    if (!round || !this.board) return false;
    const vote = { move, round: round.number, version: this.board.version };
    const reply = await this.send(vote);
    if (reply.ok) this.counted.set(vote);
    else this.onRefusal(reply.message);
    return reply.ok;
  }
}

import type { ComponentChildren } from 'preact';
import { t } from '../../../i18n/texts';
import { classes } from '../../../ui/classes';
import { nameWidth } from '../../../ui/nameWidth';
import { rowSize } from '../../wordle/board/lines';
import { Row } from '../../wordle/board/Row';
import { isJamo, markAt } from '../../wordle/board/tiles';
import { lexiconOf } from '../../wordle/lexicon';
import { shownName } from '../names';
import { outcome } from '../outcome';
import type { ChatRoom, ChatRound, Leader, SharedBoard } from '../state';
import { Headline } from './Headline';
import './board.css';

/** It shrinks as far as it takes to stay whole. */
function Name({ name }: { name: string }) {
  return (
    <span class="chatter">
      <bdi translate={false} style={{ '--ems': nameWidth(name).toFixed(1) }}>
        {name}
      </bdi>
    </span>
  );
}

function Guesses({ round, board, owner }: { round: ChatRound; board: SharedBoard; owner: string }) {
  const puzzle = lexiconOf(round);
  return (
    <ol class="chat-rows" aria-label={t('chat.latest')}>
      {board.rows.toReversed().map((row) => (
        <li key={row.move} class={classes(isJamo(row.move) && 'spelled')}>
          <Row length={puzzle.length} puzzle={round.puzzle} guess={row} />
          <Name name={shownName(row.name, owner)} />
        </li>
      ))}
    </ol>
  );
}

function Letters({ round, board }: { round: ChatRound; board: SharedBoard }) {
  const { alphabet, language } = lexiconOf(round);
  const letters = alphabet.toSorted(new Intl.Collator(language).compare);
  const unused = letters.filter((letter) => !board.letters[letter]);
  return (
    <div
      class="chat-letters played"
      lang={language}
      role="img"
      translate={false}
      aria-label={t('chat.untried', { letters: unused.join(' ') })}
    >
      {letters.map((letter) => (
        <span key={letter} class={classes('tile', markAt(board.letters[letter], 0))}>
          {letter}
        </span>
      ))}
    </div>
  );
}

function Table({ title, leaders, owner }: { title: string; leaders: Leader[]; owner: string }) {
  return (
    <section class="chat-table" aria-label={title}>
      <h2>{title}</h2>
      {leaders.length === 0 ? (
        <p>{t('chat.scoring')}</p>
      ) : (
        <ol>
          {leaders.map(({ place, name, points }, index) => (
            <li key={index}>
              <span>{place}</span>
              <Name name={shownName(name, owner)} />
              <b>{points}</b>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}

interface ChatBoardProps {
  room: ChatRoom;
  /** How to play here, for a word of that many tiles. */
  prompt(length: number): string;
  /** How many of the all-time table there is room for. */
  allTime: number;
  /** Under the headline. */
  children?: ComponentChildren;
}

/** All of a chat's game: what is known, the latest guesses, the letters and the tables. */
export function ChatBoard({ room, prompt, allTime, children }: ChatBoardProps) {
  const { round, chatTables, owner } = room;
  const board = round?.chat;
  return (
    <div class="chat-board" style={rowSize(lexiconOf(round ?? {}))}>
      <Headline owner={owner} round={round} prompt={prompt} />
      {children}
      {round && board && (
        <div class="chat-guesses" key={round.number}>
          <Guesses owner={owner} round={round} board={board} />
          <Letters round={round} board={board} />
        </div>
      )}
      <div class="chat-tables">
        <Table owner={owner} title={t('chat.table.stream')} leaders={chatTables?.stream ?? []} />
        {chatTables?.allTime[0] && (
          <Table
            owner={owner}
            title={t('chat.table.allTime')}
            leaders={chatTables.allTime.slice(0, allTime)}
          />
        )}
      </div>
    </div>
  );
}

/** For an overlay or a big screen. It grows to fill the space that it is given. */
export function ChatDisplay({ room }: { room: ChatRoom }) {
  return (
    <div class="chat-display">
      <ChatBoard room={room} prompt={(length) => t('chat.typeInChat', { length })} allTime={3} />
    </div>
  );
}

/** Without the headline's clocks and the tables, which belong to a live stream. */
export function ChatReplay({ room: { round, owner } }: { room: ChatRoom }) {
  if (!round?.chat) return null;
  const solved = outcome(round, owner);
  return (
    <div class="chat-board chat-replay" style={rowSize(lexiconOf(round))}>
      <div class="chat-guesses">
        <Guesses owner={owner} round={round} board={round.chat} />
        <Letters round={round} board={round.chat} />
      </div>
      {round.state === 'over' && solved && <h2>{solved}</h2>}
    </div>
  );
}

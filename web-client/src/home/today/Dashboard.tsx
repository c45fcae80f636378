import type { Game } from '../../modes/game';
import type { RoomSummary } from '../../protocol/messages';
import type { Settings } from '../../protocol/room';
import { homework } from '../../room/format/homework/homework';
import { Challenges, Clubs, Homework } from './ClubsAndChallenges';
import { dailySettingsOf, streakClub } from './today';

/** What may be waiting for someone who has played: their clubs, homework and challenges. */
export function Dashboard({ game, rooms }: { game: Game; rooms: RoomSummary[] }) {
  game.home?.useChoice();
  const settings = dailySettingsOf(game) as Settings;
  const own = streakClub(rooms, settings);
  // Playing alone is a club of one, which the card of the day stands for.
  const listed = (room: RoomSummary) => room !== own || room.players > 1 || room.title;
  const isHomework = ({ settings }: RoomSummary) => homework.matches(settings);
  return (
    <div class="columns dashboard">
      <Clubs
        usual={game.variant?.(settings)}
        clubs={rooms.filter((room) => room.club && room.players > 0 && listed(room))}
      />
      <Homework rooms={rooms.filter(isHomework)} />
      <Challenges challenges={rooms.filter((room) => room.challenge && !isHomework(room))} />
    </div>
  );
}

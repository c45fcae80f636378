import type { RoomSummary } from '../../protocol/messages';
import type { Settings } from '../../protocol/room';
import { Challenges, Clubs } from './ClubsAndChallenges';
import { TodayCard, type TodayCardProps } from './TodayCard';
import { dailySettingsOf, streakClub } from './today';
import './today.css';

/** The first screen for someone who has played: today's word, their clubs and their challenges. */
export function Dashboard(props: TodayCardProps) {
  const { game, rooms } = props;
  game.home?.useChoice();
  const settings = dailySettingsOf(game) as Settings;
  const own = streakClub(rooms, settings);
  // Playing alone is a club of one, which the card of the day stands for.
  const listed = (room: RoomSummary) => room !== own || room.players > 1 || room.title;
  return (
    <div class="columns dashboard">
      <TodayCard {...props} />
      <div class="stack">
        <Clubs
          usual={game.variant?.(settings)}
          clubs={rooms.filter((room) => room.club && room.players > 0 && listed(room))}
        />
        <Challenges challenges={rooms.filter((room) => room.challenge)} />
      </div>
    </div>
  );
}

import { useState } from 'preact/hooks';
import type { RoomConnection } from '../../connection/roomConnection';
import { t } from '../../i18n/texts';
import { modeOf } from '../../modes/catalogue';
import type { Player } from '../../modes/props';
import { SKILLS } from '../../protocol/vocabulary';
import { Button, IconButton } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { AddAudience } from '../audience/AddAudience';
import { formatOf } from '../format/catalogue';
import { Name } from '../Name';
import { sendCommand } from '../sendCommand';
import { MoveToTeam, mayChangeTeams, ShuffleTeams } from '../teams/TeamControls';
import { type LiveView, seated } from '../view';
import { FormerPlayers } from './FormerPlayers';
import { ManagePlayer } from './ManagePlayer';

function SeatActions({ view, player }: { view: LiveView; player: Player }) {
  const [open, setOpen] = useState(false);
  const remove = () => sendCommand(view.connection, 'kick', { player: player.id });
  if (player.audience)
    return <IconButton icon="close" label={t('audience.remove')} onClick={remove} />;
  if (player.bot)
    return (
      <IconButton
        icon="close"
        label={t('people.removeBot', { name: player.name })}
        onClick={remove}
      />
    );
  return (
    <>
      <IconButton
        icon="more"
        label={t('people.manage', { name: player.name })}
        onClick={() => setOpen(true)}
      />
      {open && <ManagePlayer view={view} player={player} onClose={() => setOpen(false)} />}
    </>
  );
}

function AddBot({ connection }: { connection: RoomConnection }) {
  return (
    <div class="add-bot">
      <span>
        <Icon name="bot" />
        {t('people.addBot')}
      </span>
      {SKILLS.map((skill) => (
        <Button
          key={skill}
          label={t('people.addBotOf', { skill: t(`people.skill.${skill}`) })}
          onClick={() => sendCommand(connection, 'addBot', { skill })}
        >
          {t(`people.skill.${skill}`)}
        </Button>
      ))}
    </div>
  );
}

export function hasRoomForBot(view: LiveView): boolean {
  const { settings } = view.room;
  return formatOf(settings).takesBots && seated(view).length < settings.maxPlayers;
}

export function Seats({ view }: { view: LiveView }) {
  const { hosting, room } = view;
  const SeatMark = modeOf(room.settings).preparation?.SeatMark;
  const movable = mayChangeTeams(view);
  return (
    <ul class="seats">
      {seated(view).map((player) => (
        <li key={player.id}>
          {movable && <MoveToTeam view={view} player={player} />}
          <Name player={movable ? { ...player, team: undefined } : player} />
          {SeatMark && <SeatMark seat={player} />}
          {player.host && <span class="tag accent">{t('room.host')}</span>}
          {player.skill && <span class="tag">{t(`people.skill.${player.skill}`)}</span>}
          {player.audience && <span class="tag">{t('audience.byVote')}</span>}
          {player.away && <span class="tag">{t('room.away')}</span>}
          {hosting && !player.me && player.id !== room.owner && (
            <SeatActions view={view} player={player} />
          )}
        </li>
      ))}
    </ul>
  );
}

/** The seats, with all that a host can do to them. */
export function SeatList({ view }: { view: LiveView }) {
  const { connection, hosting } = view;
  return (
    <div>
      {mayChangeTeams(view) && seated(view).length > 1 && <ShuffleTeams view={view} />}
      <Seats view={view} />
      {hosting && hasRoomForBot(view) && <AddBot connection={connection} />}
      {hosting && <AddAudience view={view} />}
      {hosting && <FormerPlayers view={view} />}
    </div>
  );
}

import { RecoveryOffer, TransferButton } from '../../../account/lazy';
import { messageOf } from '../../../connection/http';
import { joinFacts } from '../../../i18n/format';
import { t } from '../../../i18n/texts';
import { modeOf } from '../../../modes/catalogue';
import { Button, IconButton } from '../../../ui/Button';
import { DialogButton } from '../../../ui/Dialog';
import { toast } from '../../../ui/toast';
import { ReactionBar } from '../../audience/Reactions';
import { Invite } from '../../lobby/Invite';
import type { PanelProps } from '../../panel';
import { JoinForm } from '../../people/JoinForm';
import { NameFirst } from '../../people/NameFirst';
import { Boards } from '../../play/Boards';
import { SpoilerButton } from '../../play/SpoilerButton';
import { RulesInForce } from '../../RulesInForce';
import { OwnResult } from '../../results/OwnResult';
import { Share } from '../../results/Share';
import { roundLabel } from '../../roundLabel';
import { sendCommand } from '../../sendCommand';
import { TitleField } from '../../settings/TitleField';
import { type LiveView, type RoundProps, seated } from '../../view';
import { openNewRoom } from '../../visits/newRoom';
import { ClubTable } from './ClubTable';
import { NextWord } from './NextWord';
import { NO_RECORD, RecordCard } from './RecordCard';

/** Turns a club of one into a shared one: it asks for a name and a title, and gives the link. */
function InviteFriends({ view }: { view: LiveView }) {
  const rename = (title: string | null) =>
    sendCommand(view.connection, 'configure', { settings: { title } });
  return (
    <DialogButton icon="plus" label={t('room.invite')}>
      <NameFirst view={view} question={t('club.whatName')}>
        {view.hosting && <TitleField title={view.room.settings.title} onChange={rename} />}
        <Invite view={view} />
      </NameFirst>
    </DialogButton>
  );
}

/** The day so far, for a member who is done and for a visitor. */
export function ClubPage({ open, ...props }: RoundProps<LiveView> & PanelProps) {
  const { view, round } = props;
  const { me, room } = view;
  const { title } = room.settings;
  const alone = me !== undefined && seated(view).length === 1;
  const playMore = () =>
    openNewRoom(modeOf(round.settings).game, 'alone').catch((error) => toast(messageOf(error)));
  const facts = [
    roundLabel(round, view.room),
    modeOf(round.settings).game.variant?.(round.settings),
  ];
  return (
    <main class="page club stack">
      <div class="club-head">
        <div>
          <h1 translate={!title}>{title ?? (alone ? t('club.todaysWord') : t('club.name'))}</h1>
          <p class="muted">
            {joinFacts(facts)}
            <RulesInForce settings={round.settings} />
          </p>
          {round.endsAt && (
            <p class="hint">
              <NextWord at={round.endsAt} />
            </p>
          )}
        </div>
        {view.hosting && (
          <IconButton icon="edit" label={t('settings.title')} onClick={() => open('settings')} />
        )}
      </div>
      <div class="columns">
        <div class="stack">
          <JoinForm view={view} />
          {me?.board && (
            <OwnResult {...props} board={me.board}>
              <Share {...props} kind="primary" />
            </OwnResult>
          )}
          {alone && (
            <Button icon="play" onClick={playMore}>
              {t('club.playMore')}
            </Button>
          )}
          {me && !me.board && <p class="card">{t('club.comeBack')}</p>}
          {alone ? (
            <section class="card stack" aria-label={t('club.yourRecord')}>
              <h2>{t('club.yourRecord')}</h2>
              <RecordCard
                record={me.record ?? NO_RECORD}
                today={me.board?.rank && me.board.tries}
              />
              <p class="hint">{t('club.growHint')}</p>
              <InviteFriends view={view} />
            </section>
          ) : (
            <ClubTable {...props} />
          )}
        </div>
        <div class="stack">
          <SpoilerButton view={view} />
          <Boards
            racers={view.racers.filter(({ board }) => board.moves.length > 0)}
            round={round}
          />
          <ReactionBar view={view} />
          <div class="row fill">
            {!alone && (me || view.hosting) && <InviteFriends view={view} />}
            {me && <TransferButton />}
          </div>
          {view.owning && <RecoveryOffer />}
        </div>
      </div>
    </main>
  );
}

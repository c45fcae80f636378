import { useEffect, useState } from 'preact/hooks';
import { useConnection, useConnectionState } from '../connection/useConnection';
import { forgetUnsentMoves, roomsWithUnsentMoves } from '../connection/waitingMoves';
import { t } from '../i18n/texts';
import { useStore } from '../state/store';
import { LinkButton } from '../ui/navigation';

interface RoomProps {
  code: string;
  onSent(): void;
}

function Sender({ code, onSent }: RoomProps) {
  const connection = useConnection(code);
  const { status } = useConnectionState(connection);
  const { waiting, returned } = useStore(connection.moves.state);
  const sent = status === 'missing' || (waiting.length === 0 && returned.length === 0);
  useEffect(() => {
    if (status === 'missing') forgetUnsentMoves(code);
    if (sent) onSent();
  }, [sent]);
  if (sent) return null;
  return (
    <div class="card row" role="status">
      <p>
        {waiting.length > 0
          ? t('home.guessesWaiting', { n: waiting.length })
          : t('home.guessesReturned', { n: returned.length })}
      </p>
      <LinkButton to={`r/${code}`}>{t('home.openRoom')}</LinkButton>
    </div>
  );
}

/** Plays the guesses that were still waiting when their room was left, and says if any were not played. */
export function UnsentMoves({ onSent }: Pick<RoomProps, 'onSent'>) {
  const [codes, setCodes] = useState(roomsWithUnsentMoves);
  const finish = (code: string) => {
    setCodes((all) => all.filter((other) => other !== code));
    onSent();
  };
  return codes.map((code) => <Sender key={code} code={code} onSent={() => finish(code)} />);
}

import { t } from '../../../i18n/texts';
import { sendCommand } from '../../../room/sendCommand';
import { Button } from '../../../ui/Button';
import type { OwnPageProps } from '../../props';
import type { ChatState } from '../state';

/** The words go on by themselves, and the settings can change only while they are stopped. */
export function Controls({ room: { round }, connection, open }: OwnPageProps<ChatState>) {
  const playing = round?.state === 'playing';
  const start = () => sendCommand(connection, playing ? 'resume' : 'start', {});
  const skip = async () =>
    round && playing && sendCommand(connection, 'end', { round: round.number });
  const stop = async () => {
    await skip();
    await sendCommand(connection, 'pause', {});
  };
  if (round && !round.paused && (playing || round.nextAt !== undefined))
    return (
      <div class="row fill">
        <Button icon="next" onClick={playing ? skip : start}>
          {t('chat.nextWord')}
        </Button>
        <Button icon="pause" onClick={stop}>
          {t('chat.stop')}
        </Button>
      </div>
    );
  return (
    <div class="row fill">
      <Button icon="play" onClick={start}>
        {t('chat.start')}
      </Button>
      <Button icon="sliders" onClick={() => open('settings')}>
        {t('settings.title')}
      </Button>
      <Button onClick={() => open('modes')}>{t('chat.otherGame')}</Button>
    </div>
  );
}

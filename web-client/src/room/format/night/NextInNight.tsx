import { t } from '../../../i18n/texts';
import { Button } from '../../../ui/Button';
import { WaitingForHost } from '../../lobby/WaitingForHost';
import type { PanelProps } from '../../panel';
import { StartButton } from '../../StartButton';
import type { LiveView, RoundProps } from '../../view';
import { NextRoundIn } from '../NextRoundByHost';
import { Lineup } from './Lineup';

/** The countdown of a break, or else the host's button for a new night. */
export function NextInNight({ view, round, open }: RoundProps<LiveView> & PanelProps) {
  const { nextAt } = round;
  const again = round.settings.playlist !== undefined;
  const start = nextAt ? t('results.nextNow') : again ? t('night.again') : t('night.start');
  return (
    <>
      {!again && <Lineup room={view.room} />}
      {nextAt && <NextRoundIn room={view.room} at={nextAt} />}
      {!nextAt && !view.hosting && <WaitingForHost view={view} />}
      {view.hosting && (
        <>
          <StartButton view={view} label={start} />
          <Button onClick={() => open('playlist')}>{t('night.edit')}</Button>
          {!nextAt && <Button onClick={() => open('modes')}>{t('lobby.changeGame')}</Button>}
        </>
      )}
    </>
  );
}

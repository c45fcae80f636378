import { render } from 'preact';
import { t } from '../../i18n/texts';
import { Button } from '../../ui/Button';
import { QrCode } from '../../ui/QrCode';
import type { Pupil } from './api';
import './roster.css';

interface SlipsProps {
  title?: string;
  pupils: Pupil[];
  /** The room's address. A class that has no room yet gets slips without one. */
  link?: string;
}

function Slips({ title, pupils, link }: SlipsProps) {
  return (
    <>
      {pupils.map(({ name, pin }) => (
        <div key={pin} class="slip">
          <div>
            <bdi>{title}</bdi>
            <h2>{name}</h2>
            <p>
              {t('roster.pin')} <b class="pin">{pin}</b>
            </p>
            <small>{link?.replace(/^https?:\/\//, '')}</small>
            <small>{t('roster.slipNote')}</small>
          </div>
          {link && <QrCode address={link} label={t('lobby.qr')} />}
        </div>
      ))}
    </>
  );
}

/** Prints a slip for each pupil, to be cut apart, in place of the page. */
export function PrintSlips(props: SlipsProps) {
  function printSlips(): void {
    document.querySelector('.slips')?.remove();
    const sheet = Object.assign(document.createElement('div'), { className: 'slips' });
    render(<Slips {...props} />, document.body.appendChild(sheet));
    addEventListener('afterprint', () => sheet.remove(), { once: true });
    print();
  }

  return <Button onClick={printSlips}>{t('roster.print')}</Button>;
}

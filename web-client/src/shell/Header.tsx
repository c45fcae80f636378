import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { addressOf } from '../connection/address';
import { t } from '../i18n/texts';
import { IconButton } from '../ui/Button';
import { Link } from '../ui/navigation';
import { PreferencesDialog } from './PreferencesDialog';
import './header.css';

export function Logo() {
  return (
    <span class="logo">
      <img src={addressOf('icon.svg')} alt="" width="32" height="32" />
      <span translate={false}>Tilerace</span>
    </span>
  );
}

export function Header({ children }: { children?: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <header class="header">
      <Link to="" aria-label={t('shell.home')}>
        <Logo />
      </Link>
      {children}
      <IconButton icon="sliders" label={t('shell.preferences')} onClick={() => setOpen(true)} />
      {open && <PreferencesDialog onClose={() => setOpen(false)} />}
    </header>
  );
}

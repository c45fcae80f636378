import { lazy } from '../../ui/lazy';

/** Only a host needs these, so they are not part of what loads before the first move. */
export const SettingsForm = lazy(async () => (await import('./SettingsForm')).SettingsForm);
export const ModeChoice = lazy(async () => (await import('./ModeCards')).ModeChoice);

import { t } from '../../i18n/texts';
import { modeOf } from '../../modes/catalogue';
import { audienceOf, type Settings } from '../../protocol/room';
import { seated, type View } from '../view';

interface TrustProps {
  view: View;
  settings: Settings;
}

function reasonToTrust({ view, settings }: TrustProps): string | undefined {
  if (settings.audienceSees === 'moves') return t('audience.trustLetters');
  if (modeOf(settings).commentary.playsApart?.(settings)) return undefined;
  return audienceOf(seated(view)) && t('audience.trustVotes');
}

/** Tells everybody that a player could learn more by watching from another tab. */
export function TrustNote(props: TrustProps) {
  const reason = reasonToTrust(props);
  return reason ? <p class="hint">{reason}</p> : null;
}

/** The same in two words, for the round's bar. */
export function trustLabel(props: TrustProps): string | undefined {
  return reasonToTrust(props) && t('audience.onTrust');
}

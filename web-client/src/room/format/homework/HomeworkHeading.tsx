import { formatMoment, joinFacts } from '../../../i18n/format';
import { t } from '../../../i18n/texts';
import { modeOf } from '../../../modes/catalogue';
import type { Room, Round } from '../../../protocol/room';

function stateOf(round: Round | undefined): string {
  if (!round) return t('homework.notOpen');
  return round.endsAt
    ? t('homework.due', { time: formatMoment(round.endsAt) })
    : t('homework.ended');
}

export function HomeworkHeading({ room: { settings, round } }: { room: Room }) {
  const size = round && modeOf(round.settings).vocabulary?.size(round);
  return (
    <div class="homework-heading">
      <h1>{settings.title ? <bdi translate={false}>{settings.title}</bdi> : t('homework.name')}</h1>
      <p class="muted">{joinFacts([size && t('homework.words', { n: size }), stateOf(round)])}</p>
    </div>
  );
}

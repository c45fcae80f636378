import { t } from '../../../i18n/texts';
import { Select } from '../../../ui/fields';
import type { FieldsProps } from '../../props';
import { bundledWords } from '../settings';
import type { WordSettings, WordState } from '../state';

const COUNTS = [1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50];

/**
 * What must change before boards can run through several words. A source that suits is left out, so
 * that a game night's round goes on following the room's.
 */
export function neededForSeveral(settings: WordSettings): Partial<WordSettings> {
  const { word, rivalsSee } = settings;
  return {
    audienceSees: 'rivals',
    ...((word === 'daily' || word === 'set') && bundledWords('random', settings)),
    ...(rivalsSee === 'moves' && { rivalsSee: 'results' }),
  };
}

export function WordCount({ settings, offers, change }: FieldsProps<WordState>) {
  if (settings.playlist) return null;
  if (settings.pace !== 'race' || settings.word === 'set' || !offers('wordCount')) return null;
  return (
    <Select
      label={t('wordle.several.setting')}
      value={settings.wordCount}
      values={COUNTS}
      format={String}
      onChange={(wordCount) =>
        change({ wordCount, ...(wordCount > 1 && neededForSeveral(settings)) })
      }
    />
  );
}

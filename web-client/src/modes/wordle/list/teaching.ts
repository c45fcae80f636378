import { joinFacts } from '../../../i18n/format';
import { t } from '../../../i18n/texts';
import { lazy } from '../../../ui/lazy';
import type { Teaching } from '../../game';
import { languageName } from '../language/names';
import type { WordState } from '../state';

export const teaching: Teaching<WordState> = {
  Editor: lazy(async () => (await import('./SavedListEditor')).SavedListEditor),
  describe: ({ size, language }) =>
    joinFacts([t('wordle.list.size', { n: size }), languageName(language)]),
  homework: ({ count, study }) => ({
    challenge: true,
    rivalsSee: 'nothing',
    wordCount: count,
    study,
  }),
};

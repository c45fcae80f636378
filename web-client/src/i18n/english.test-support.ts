import { beforeEach } from 'vitest';
import { loadLanguage } from './texts';

await loadLanguage('en');
beforeEach(() => loadLanguage('en'));

import { readdirSync, readFileSync } from 'node:fs';

const ROOT = new URL('./', import.meta.url);

/** Every script and style sheet below `src`, tests and catalogues included. */
export const sourcePaths = readdirSync(ROOT, { recursive: true, encoding: 'utf8' })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /\.(tsx?|css)$/.test(path));

export const mainSources = sourcePaths
  .filter((path) => !path.includes('.test') && !path.startsWith('i18n/catalogues/'))
  .map((path) => ({ path, content: readFileSync(new URL(path, ROOT), 'utf8') }));

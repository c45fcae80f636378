import { readFileSync } from 'node:fs';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import type { Plugin, Rolldown } from 'vite';

const CATALOGUE = /\/i18n\/catalogues\/([\w-]+)\.ts(?:\?(about|later))?$/;
const PLACEHOLDER = /(["'`])texts:([\w-]+):(first|later)\1/g;

type Entry = [id: string, message: unknown];

const asObject = (entries: Entry[]) => JSON.stringify(Object.fromEntries(entries));

/** The source of every module that can run without `lazy`, which fetches the later texts. */
function sourceBeforeLazy(build: Rolldown.PluginContext): string {
  const reached = new Set(
    [...build.getModuleIds()].filter((id) => build.getModuleInfo(id)?.isEntry),
  );
  const sources: string[] = [];
  for (const id of reached) {
    const own = /\/src\/.*\.tsx?$/.test(id) && !id.includes('/node_modules/');
    const source = own && !CATALOGUE.test(id) ? readFileSync(id, 'utf8') : '';
    const { importedIds = [], dynamicallyImportedIds = [] } = build.getModuleInfo(id) ?? {};
    const onlyLazily = source.split('import(').length <= source.split(/\blazy[(<]/).length;
    for (const next of [...importedIds, ...(onlyLazily ? [] : dynamicallyImportedIds)])
      reached.add(next);
    sources.push(source);
  }
  return sources.join('\n');
}

/** Whether the source has the id in quotes, or puts it together from its start. */
function namedIn(source: string): (id: string) => boolean {
  const starts = [...source.matchAll(/`(\w+\.[\w.]*)\$\{/g)].map(([, start = '']) => start);
  return (id) => source.includes(`'${id}'`) || starts.some((start) => id.startsWith(start));
}

/**
 * Compiles each catalogue's ICU messages, so that the page needs no parser. A build cuts it in two:
 * the texts that the first page's code names, and with `?later` the others. With `?about`, it gives
 * only the few `language.` entries that the page must know of every language without loading it.
 */
export function compileCatalogues(): Plugin {
  const compiled = new Map<string, Entry[]>();
  let building = false;
  let isFirst: ((id: string) => boolean) | undefined;
  return {
    name: 'compile-catalogues',
    // By then the types are gone, and the file can be run as it is.
    enforce: 'post',
    configResolved({ command }) {
      building = command === 'build';
    },
    async transform(code, path) {
      const [, tag, part = 'first'] = CATALOGUE.exec(path) ?? [];
      if (!tag) return undefined;
      const source = await import(`data:text/javascript,${encodeURIComponent(code)}`);
      const texts = Object.entries<string>(source.default);
      const exporting = (value: string) => ({ code: `export default ${value};`, map: null });
      if (part === 'about')
        return exporting(asObject(texts.filter(([id]) => id.startsWith('language.'))));
      const entries = texts.map(([id, text]): Entry => [id, compileMessageOrThrow(text)]);
      compiled.set(tag, entries);
      // Which texts come first is known only once every module has been read.
      return exporting(building ? `Object("texts:${tag}:${part}")` : asObject(entries));
    },
    buildEnd() {
      if (building) isFirst = namedIn(sourceBeforeLazy(this));
    },
    renderChunk(code) {
      return code.replace(PLACEHOLDER, (_all, _quote, tag: string, part: string) => {
        const entries = compiled.get(tag) ?? [];
        return asObject(entries.filter(([id]) => isFirst?.(id) === (part === 'first')));
      });
    },
  };
}

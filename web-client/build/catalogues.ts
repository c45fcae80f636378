import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import type { Plugin } from 'vite';

const CATALOGUE = /\/i18n\/catalogues\/[\w-]+\.ts(\?about)?$/;

/**
 * Compiles each catalogue's ICU messages, so that the page needs no parser. With `?about`, it gives
 * only the few `language.` entries that the page must know of every language without loading it.
 */
export function compileCatalogues(): Plugin {
  return {
    name: 'compile-catalogues',
    // By then the types are gone, and the file can be run as it is.
    enforce: 'post',
    async transform(code, path) {
      const [matched, about] = CATALOGUE.exec(path) ?? [];
      if (!matched) return undefined;
      const source = await import(`data:text/javascript,${encodeURIComponent(code)}`);
      const texts = Object.entries<string>(source.default);
      const entries = about
        ? texts.filter(([id]) => id.startsWith('language.'))
        : texts.map(([id, text]) => [id, compileMessageOrThrow(text)]);
      return { code: `export default ${JSON.stringify(Object.fromEntries(entries))};`, map: null };
    },
  };
}

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';
import { defineConfig } from 'vitest/config';
import { compileCatalogues } from './build/catalogues.ts';
import { listLicences } from './build/licences.ts';

/** The server sends a `.br` or `.gz` that it finds beside an asset, so it never compresses. */
function precompress(): Plugin {
  return {
    name: 'precompress',
    writeBundle({ dir = 'dist' }, bundle) {
      for (const name of Object.keys(bundle).filter((file) => /\.(js|css|svg)$/.test(file))) {
        const path = join(dir, name);
        const content = readFileSync(path);
        writeFileSync(`${path}.gz`, gzipSync(content, { level: 9 }));
        writeFileSync(`${path}.br`, brotliCompressSync(content));
      }
    },
  };
}

/** The oldest that have all that the source needs: `color-mix()`, `@property` and the `lh` unit. */
const OLDEST_BROWSERS = ['chrome111', 'edge111', 'firefox128', 'safari16.4', 'ios16.4'];

const server = process.env.TILERACE_URL ?? 'http://localhost:8080';

export default defineConfig(({ command }) => ({
  // Relative, so that one build works under any path prefix.
  base: './',
  plugins: [
    compileCatalogues(),
    precompress(),
    listLicences(),
    {
      // In production the server rewrites the base to suit the page's depth.
      name: 'base-for-development',
      transformIndexHtml: (html) =>
        command === 'serve' ? html.replace('<base href="./">', '<base href="/">') : html,
    },
  ],
  build: {
    target: OLDEST_BROWSERS,
    cssTarget: OLDEST_BROWSERS,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: {
        chunkFileNames: ({ facadeModuleId }) =>
          `assets/[name]${facadeModuleId?.endsWith('?later') ? '.later' : ''}-[hash].js`,
      },
    },
  },
  server: { proxy: { '/api': server, '/ws': { target: server, ws: true } } },
  test: { include: ['src/**/*.test.ts'], setupFiles: 'src/i18n/english.test-support.ts' },
}));

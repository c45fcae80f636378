import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

interface Locked {
  version: string;
  license?: string;
  dev?: boolean;
  devOptional?: boolean;
  optional?: boolean;
}

function noticeOf(folder: string, { version, license }: Locked): string {
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  const name = folder.split('node_modules/').at(-1);
  return [`## ${name} ${version} (${license ?? 'see below'})`, ...texts].join('\n\n');
}

/** The licence of every package that the pages depend on. Vite's own list lacks fonts, and what workers use. */
export function listLicences(): Plugin {
  return {
    name: 'licences',
    generateBundle() {
      const lock: { packages: Record<string, Locked> } = JSON.parse(
        readFileSync('package-lock.json', 'utf8'),
      );
      const source = Object.entries(lock.packages)
        .filter(
          ([folder, { dev, devOptional, optional }]) => folder && !(dev || devOptional || optional),
        )
        .map(([folder, locked]) => noticeOf(folder, locked))
        .join('\n\n');
      this.emitFile({ type: 'asset', fileName: 'licences/packages.txt', source });
    },
  };
}

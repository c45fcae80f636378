// Rebuilds keyboards.txt from the npm package simple-keyboard-layouts. Run it from the project's root.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const PACKAGE = 'simple-keyboard-layouts@3.4.265';
const FOLDER = 'src/main/resources/tilerace/game/wordle/letters';

// Of two layouts that suit a language equally well, the server takes the earlier one.
const LAYOUTS = {
  en: 'english',
  ru: 'russian',
  be: 'belarusian',
  cs: 'czech',
  de: 'german',
  el: 'greek',
  es: 'spanish',
  fr: 'french',
  hu: 'hungarian',
  mk: 'macedonian',
  nb: 'norwegian',
  sv: 'swedish',
  tr: 'turkish',
  uk: 'ukrainian',
};

const lettersOf = (row) =>
  row
    .split(' ')
    .filter((key) => /^\p{L}$/u.test(key))
    .join('');

const work = mkdtempSync(join(tmpdir(), 'keyboards-'));
const archive = execFileSync('npm', ['pack', '--silent', PACKAGE], {
  cwd: work,
  encoding: 'utf8',
}).trim();
execFileSync('tar', ['xzf', archive], { cwd: work });
writeFileSync(join(work, 'package/package.json'), '{ "type": "module" }');

let lines = '';
for (const [language, name] of Object.entries(LAYOUTS)) {
  const { default: keyboard } = await import(
    pathToFileURL(join(work, `package/build/layouts/${name}.js`))
  );
  // The three rows between the digits and the space bar.
  lines += `${language} ${keyboard.layout.default.slice(1, 4).map(lettersOf).join(' ')}\n`;
}
writeFileSync(join(FOLDER, 'keyboards.txt'), lines);
writeFileSync(
  join(FOLDER, 'NOTICE.txt'),
  `keyboards.txt has the letter rows of layouts from ${PACKAGE}, which has this licence.\n\n` +
    readFileSync(join(work, 'package/LICENSE'), 'utf8'),
);
rmSync(work, { recursive: true });

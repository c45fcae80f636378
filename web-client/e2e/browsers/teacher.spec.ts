import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { rowsOf, workbookOf } from '../../src/modes/wordle/list/workbook/workbook.test-support';
import { expect, test } from '../support/fixtures';
import { Programs } from './driver';
import { firefox } from './firefox';
import { Phone } from './phone';
import { webkit } from './webkit';

const ESCAPE = '\uE00C';
const WORKBOOK = workbookOf({ Family: rowsOf(['el niño', 'the child']) });

for (const launch of [firefox, webkit]) {
  test(`a teacher in ${launch.name} sets a workbook as homework, and reads the marks`, {
    tag: '@firefox-webkit',
  }, async ({ guests, server }) => {
    const programs = new Programs();
    try {
      const file = join(programs.home, 'Week 3.xlsx');
      writeFileSync(file, WORKBOOK);
      const teacher = new Phone(launch.name, await launch(programs));
      await teacher.driver.goto(`${server}teach`);
      await teacher.tap('button', 'Add a list');
      await teacher.sees('input[type=file]').toHaveLength(1);
      await teacher.driver.pickFile(file);
      await teacher.tap('dialog button', 'Spanish');
      await teacher.sees('.list-question').toEqual([]);
      await teacher.look('teach-preview');
      await teacher.tap('dialog button', 'Save 1 word');

      await teacher.tap('button', 'Add a class');
      await teacher.tap('dialog textarea');
      await teacher.type('Ana');
      await teacher.tap('dialog button', 'Add pupils');
      await teacher.sees('.roster .pin').toHaveLength(1);
      const [pin] = await teacher.texts('.roster .pin');
      await teacher.type(ESCAPE);

      await teacher.tap('button', 'Homework');
      await teacher.look('teach-homework');
      await teacher.tap('dialog button', 'Get the link');
      await teacher.sees('.homework-link').toHaveLength(1);
      const [link] = await teacher.texts('.homework-link p');
      const ana = await guests.rival(link.slice(link.lastIndexOf('/') + 1), 'Ana', pin);
      await ana.play('el niño');

      await teacher.tap('dialog a', 'Open');
      await teacher.sees('.homework-heading p').toEqual([expect.stringContaining('23:59')]);
      await teacher.sees('.report-lead b').toEqual(['100%']);
      await teacher.look('teach-marks');
    } finally {
      await programs.stop();
    }
  });
}

import { expect, test } from 'vitest';
import { sheetsOf } from './sheets';
import { cell, rowsOf, workbookOf } from './workbook.test-support';

const read = (sheets: Record<string, string>) => sheetsOf(new Blob([workbookOf(sheets)]));

test('each sheet that has cells is read as text, however far its empty cells are formatted', async () => {
  const formatted = '<row r="900000"><c r="XFD900000" s="0"/></row>';
  expect(await read({ Empty: '', Food: rowsOf(['pan', 'bread'], ['sal']) + formatted })).toEqual([
    {
      name: 'Food',
      rows: [
        ['pan', 'bread'],
        ['sal', ''],
      ],
    },
  ]);
});

test('a small file that would unpack hugely is refused, by its size or by its furthest cell', async () => {
  expect(await read({ Padded: ' '.repeat(21 * 1024 * 1024) })).toBe('tooLarge');
  expect(await read({ Far: `<row r="900000">${cell('XFD900000', 'x')}</row>` })).toBe('tooLarge');
});

test('what is no workbook is said to be unreadable', async () => {
  expect(await sheetsOf(new Blob(['apple,pear']))).toBe('unreadable');
});

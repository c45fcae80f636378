import { strToU8, zipSync } from 'fflate';

const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

export const cell = (place: string, text: string) =>
  `<c r="${place}" t="inlineStr"><is><t>${text}</t></is></c>`;

/** A sheet's rows, of up to 26 cells. */
export function rowsOf(...rows: string[][]): string {
  const cells = (row: string[], number: number) =>
    row.map((text, column) => cell(String.fromCharCode(65 + column) + number, text)).join('');
  return rows.map((row, index) => `<row r="${index + 1}">${cells(row, index + 1)}</row>`).join('');
}

/** The least that makes an `.xlsx` file, from the XML of each sheet's rows. */
export function workbookOf(sheets: Record<string, string>): Uint8Array<ArrayBuffer> {
  const each = (part: (name: string, id: number) => string) =>
    Object.keys(sheets).map(part).join('');
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONS}"><sheets>${each(
      (name, id) => `<sheet name="${name}" sheetId="${id + 1}" r:id="s${id}"/>`,
    )}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each(
      (_, id) => `<Relationship Id="s${id}" Type="${RELATIONS}/worksheet" Target="s${id}.xml"/>`,
    )}</Relationships>`,
    ...Object.fromEntries(
      Object.values(sheets).map((rows, id) => [
        `xl/s${id}.xml`,
        `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
      ]),
    ),
  };
  const files = Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]);
  return new Uint8Array(zipSync(Object.fromEntries(files), { level: 1 }));
}

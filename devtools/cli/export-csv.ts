import { stringify, type Options } from 'csv-stringify/sync';
import type { Row } from './export-rows.ts';
import { plain } from './terminal.ts';

const COLUMNS = [
  'tick',
  'time',
  'event',
  'entity',
  'board',
  'key',
  'type',
  'value',
  'x',
  'y',
  'z',
  'writerKind',
  'writer',
  'text',
  'id',
  'trigger',
];

const ROWS_A_CALL = 1000;

/** The library's own escaping would also turn each negative number into text. */
const FORMULA_START = /^\s*[=+\-@＝＋－＠]/;

const OPTIONS: Options = {
  columns: COLUMNS,
  eof: false,
  // Where the list separator is a semicolon, a spreadsheet would start a cell after it.
  quoted_match: /;/,
  cast: {
    string: (text) => plain(text).replace(FORMULA_START, "'$&"),
    boolean: String,
    number: (value) => (value === -Infinity ? "'-Infinity" : String(value)),
  },
};

/** The header, then a line for each row. No cell holds a line break, or runs as a formula. */
export function* csvLines(rows: Iterable<Row>): Generator<string> {
  yield COLUMNS.join();
  const records: object[] = [];
  for (const row of rows) {
    const { value } = row;
    const cells = value instanceof Object ? { ...value, value: undefined } : undefined;
    records.push({ ...row, value: value === null ? 'null' : value, ...cells });
    if (records.length === ROWS_A_CALL) yield* stringify(records.splice(0), OPTIONS).split('\n');
  }
  if (records.length > 0) yield* stringify(records, OPTIONS).split('\n');
}

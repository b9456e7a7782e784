import type { fr } from './lists-fr.ts'

export const en: Record<keyof typeof fr, string> = {
  'csv.name': 'Name',
  'csv.role.player': 'Player character',
  'csv.role.ally': 'Ally',
  'csv.role.foe': 'Foe',
  'csv.role.neutral': 'Neutral',
  'csv.key': 'id',
  'csv.date':
    'Line {line}, {header}: “{value}” looks like a date that the spreadsheet made. Type an apostrophe before text such as 12/24.',
  'csv.ignored': 'The column “{header}” is not known, and is left out.',
  'csv.notNumber': '“{value}” is not a number',
  'csv.ambiguous':
    '“{value}” could be a decimal or thousands: write it with no separator, or with another number of decimals',
  'csv.notFlag': '“{value}” is neither yes nor no',
  'csv.notAmong': '“{value}” is none of {values}',
  'csv.twoMeanings': '“{value}” names more than one choice',
  'csv.notFormula': '“{value}” is not a formula such as 1D+4',
  'csv.notJson': '“{value}” cannot be read: export the list to see how this column is written',
  'csv.fixed': 'this table has no row of that name',
  'refusal.csvCell': 'Line {line}, {field}: {cause}.',
  'refusal.csvQuote': 'Line {line}: a quotation mark is not closed.',
  'refusal.csvTooWide':
    'Line {line} has more cells than the header. A decimal comma needs quotes, or semicolons between cells.',
  'refusal.csvRepeatedRow': 'Line {line} is the same entry as line {first}.',
  'refusal.csvRepeatedColumn': 'Line {line}: the column “{header}” comes twice.',
  'refusal.csvVagueColumn':
    'Line {line}: “{header}” could be more than one column. Export the list to see their full names.',
  'refusal.csvNoHeader': 'No row of headers was found. This list’s start with: {expected}.',
  'refusal.csvNoRows': 'There is nothing under the headers of line {line}.',
  'refusal.csvTooLong': 'A CSV file has {limit, number} lines at most.',
  'refusal.csvIsWorkbook': 'This is a workbook: save it as CSV from your spreadsheet first.',
  'refusal.notAPack': 'This file is not a Paravent content pack.',
  'refusal.packOtherGame': 'This pack is for another game ({game}).',
  'csv.total': 'Line {line} looks like a total, and is left out.',
}

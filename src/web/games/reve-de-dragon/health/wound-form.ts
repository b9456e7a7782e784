import { woundSchema } from '../../../../games/reve-de-dragon/sheet/sheet.ts'

export const woundForm = {
  schema: woundSchema,
  prefix: 'field',
  hints: { grade: { words: 'rdd.grade' }, location: { words: 'location' }, age: { label: 'rdd.wound.age' } },
  omit: ['partDay', 'bleedsAt', 'aidLapsesAt'],
}

import * as z from 'zod'
import { contentList } from '../../../engine/rules/content.ts'
import { entriesOf, int, name } from '../../../engine/rules/schemas.ts'
import { prose } from './fields.ts'

const schema = z.strictObject({ name, syllables: int(1, 30, 2), effect: prose, mishap: prose })

/** LYO-47. These are our inventions; the effect of each is worded by `spell.<id>.effect`. */
export const spells = contentList({
  kind: 'spell',
  learnt: { path: ['magic', 'spells'], as: {} },
  rule: 'LYO-47',
  standIn: true,
  schema,
  entries: entriesOf(schema, {
    glowworm: { syllables: 1 },
    latch: { syllables: 2 },
    borrowedVoice: { syllables: 3 },
    leadenEyelids: { syllables: 4 },
    mist: { syllables: 6 },
    homewardThread: { syllables: 2 },
    drySole: { syllables: 3 },
    suddenWeight: { syllables: 4 },
    truthfulHiccup: { syllables: 5 },
    hornet: { syllables: 6 },
    humbleSpeech: { syllables: 8 },
    yesterday: { syllables: 12 },
  }),
})

import * as z from 'zod'
import { contentList } from '../../../engine/rules/content.ts'
import { name } from '../../../engine/rules/schemas.ts'
import { prose } from './entry.ts'

const schema = z.strictObject({ name, syllables: z.int().min(1).max(30).default(2), effect: prose, mishap: prose })
export type Spell = z.output<typeof schema>

function spell(syllables: number): Spell {
  return { syllables, effect: '', mishap: '' }
}

/** LYO-47. These are our inventions; the effect of each is worded by `spell.<id>.effect`. */
export const spells = contentList<Spell>({
  kind: 'spell',
  rule: 'LYO-47',
  standIn: true,
  schema,
  entries: { glowworm: spell(1), latch: spell(2), borrowedVoice: spell(3), leadenEyelids: spell(4), mist: spell(6) },
})

import * as z from 'zod'
import { contentList } from '../../../engine/rules/content.ts'
import { among, flag, name } from '../../../engine/rules/schemas.ts'

export const aptitudeKinds = ['natural', 'common', 'personal'] as const

const schema = z.strictObject({
  name,
  kind: z.enum(aptitudeKinds).default('personal').meta({ words: 'aptitudeKind' }),
  resource: among('resource').default('wits'),
  /** LYO-18: it stands in for general combat with some weapons, and starts at d6. */
  speciality: flag,
  /** Our invention: no source names it. */
  placeholder: flag,
})
export type AptitudeEntry = z.output<typeof schema>

function entry(kind: AptitudeEntry['kind'], resource: string, more?: Partial<AptitudeEntry>): AptitudeEntry {
  return { kind, resource, speciality: false, placeholder: false, ...more }
}

const placeholder = { placeholder: true }
const speciality = entry('common', 'body', { speciality: true })

/** LYO-03 */
export const aptitudes = contentList<AptitudeEntry>({
  kind: 'aptitude',
  rule: 'LYO-03',
  standIn: true,
  schema,
  entries: {
    strength: entry('natural', 'body'),
    dexterity: entry('natural', 'wits'),
    resistance: entry('natural', 'body'),
    movement: entry('natural', 'body'),
    perception: entry('natural', 'wits', placeholder),
    combat: entry('common', 'body'),
    staff: speciality,
    shield: speciality,
    sword: speciality,
    flail: speciality,
    axeHammerMace: speciality,
    halberd: speciality,
    lance: speciality,
    pike: speciality,
    dagger: speciality,
    stealth: entry('common', 'wits', placeholder),
    eloquence: entry('common', 'heart', placeholder),
    trade: entry('personal', 'wits'),
    bow: entry('personal', 'wits'),
    sling: entry('personal', 'wits'),
    thrownPike: entry('personal', 'wits'),
    thrownDagger: entry('personal', 'wits'),
    feint: entry('personal', 'wits'),
    care: entry('personal', 'heart'),
  },
})

const resourceSchema = z.strictObject({ name, placeholder: flag })

export const resources = contentList<z.output<typeof resourceSchema>>({
  kind: 'resource',
  rule: 'LYO-07',
  standIn: true,
  schema: resourceSchema,
  entries: { body: placeholder, wits: placeholder, heart: placeholder },
})

import * as z from 'zod'
import { contentList } from '../../../engine/rules/content.ts'
import { among, entriesOf, flag, name } from '../../../engine/rules/schemas.ts'

const schema = z.strictObject({
  name,
  kind: z.enum(['natural', 'common', 'personal']).default('personal').meta({ words: 'aptitudeKind' }),
  resource: among('resource').default('wits'),
  /** LYO-18: it stands in for general combat with some weapons, and starts at d6. */
  speciality: flag,
  /** Our invention: no source names it. */
  placeholder: flag,
})

const speciality = { kind: 'common', resource: 'body', speciality: true } as const

/** LYO-03 */
export const aptitudes = contentList({
  kind: 'aptitude',
  namedIn: ['speciality'],
  rule: 'LYO-03',
  standIn: true,
  schema,
  entries: entriesOf(schema, {
    strength: { kind: 'natural', resource: 'body' },
    dexterity: { kind: 'natural', resource: 'wits' },
    resistance: { kind: 'natural', resource: 'body' },
    movement: { kind: 'natural', resource: 'body' },
    perception: { kind: 'natural', resource: 'wits', placeholder: true },
    combat: { kind: 'common', resource: 'body' },
    staff: speciality,
    shield: speciality,
    sword: speciality,
    flail: speciality,
    axeHammerMace: speciality,
    halberd: speciality,
    lance: speciality,
    pike: speciality,
    dagger: speciality,
    stealth: { kind: 'common', resource: 'wits', placeholder: true },
    eloquence: { kind: 'common', resource: 'heart', placeholder: true },
    trade: { kind: 'personal', resource: 'wits' },
    bow: { kind: 'personal', resource: 'wits' },
    sling: { kind: 'personal', resource: 'wits' },
    thrownPike: { kind: 'personal', resource: 'wits' },
    thrownDagger: { kind: 'personal', resource: 'wits' },
    feint: { kind: 'personal', resource: 'wits' },
    care: { kind: 'personal', resource: 'heart' },
    // Personal, so that nobody has them unasked, or rolls for them when ageing.
    riding: { kind: 'personal', resource: 'body', placeholder: true },
    woodcraft: { kind: 'personal', resource: 'wits', placeholder: true },
    sleight: { kind: 'personal', resource: 'wits', placeholder: true },
    lore: { kind: 'personal', resource: 'wits', placeholder: true },
    fairyLore: { kind: 'personal', resource: 'wits', placeholder: true },
    etiquette: { kind: 'personal', resource: 'heart', placeholder: true },
    music: { kind: 'personal', resource: 'heart', placeholder: true },
  }),
})

const resourceSchema = z.strictObject({ name, placeholder: flag })

export const resources = contentList<z.output<typeof resourceSchema>>({
  kind: 'resource',
  inForce: true,
  rule: 'LYO-07',
  standIn: true,
  schema: resourceSchema,
  entries: { body: { placeholder: true }, wits: { placeholder: true }, heart: { placeholder: true } },
})

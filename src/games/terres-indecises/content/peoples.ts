import * as z from 'zod'
import { contentList } from '../../../engine/rules/content.ts'
import { among, entriesOf, flag, name, text, whole } from './fields.ts'

const aptitude = z.strictObject({
  name,
  text,
  /** Has no effect on any other species. */
  species: z.enum(['any', 'elf', 'dwarf']).default('any').meta({ words: 'species' }),
  raises: among('characteristic').default('initiative'),
  levels: whole(-10, 10),
  actionPoints: whole(0, 10),
  projectileRelief: whole(-100, 100),
  /** For the next four, 0 leaves the usual rule in place. */
  destinyAwake: whole(0, 30),
  destinyAsleep: whole(0, 30),
  healingHours: whole(0, 1000),
  /** In metres. */
  teleport: whole(0, 10_000),
  // What differs under the `versionB` setting.
  onlyInB: flag,
  extraLevelsInB: whole(-10, 10),
  destinyPerTurnInB: whole(0, 30),
})
export type Aptitude = z.output<typeof aptitude>

/** IND-11, IND-12 */
export const aptitudes = contentList({
  kind: 'aptitude',
  rule: 'IND-11',
  schema: aptitude,
  entries: entriesOf(aptitude, {
    quick: { levels: 1, extraLevelsInB: 1 },
    agile: { projectileRelief: 10 },
    greatDestiny: { destinyAwake: 1, destinyAsleep: 4, destinyPerTurnInB: 1 },
    virtuoso: { actionPoints: 1 },
    zipZap: { teleport: 10 },
    celerity: { onlyInB: true },
    toughAsNails: { species: 'dwarf', healingHours: 1 },
  }),
})

const race = z.strictObject({
  name,
  text,
  species: z.enum(['elf', 'dwarf', 'other']).default('elf').meta({ words: 'species' }),
  aptitudes: z.array(among('aptitude')).max(50).default([]),
  picks: whole(0, 20, 3),
  picksInB: whole(0, 20, 3),
  /** 0 leaves it to the setting. */
  maxDestiny: whole(0, 30),
})
export type Race = z.output<typeof race>

/** IND-10 */
export const races = contentList({
  kind: 'race',
  rule: 'IND-10',
  schema: race,
  entries: entriesOf(race, {
    lutin: { aptitudes: ['quick', 'agile', 'greatDestiny', 'virtuoso', 'zipZap', 'celerity'], picksInB: 4 },
    elf: {},
    dwarf: { species: 'dwarf', aptitudes: ['toughAsNails'] },
  }),
})

import * as z from 'zod'
import { contentList } from '../../../engine/rules/content.ts'
import { among, entriesOf, flag, int } from '../../../engine/rules/schemas.ts'
import { name, text } from './fields.ts'

const aptitude = z.strictObject({
  name,
  text,
  /** Has no effect on any other species. */
  species: z.enum(['any', 'elf', 'dwarf']).default('any').meta({ words: 'species' }),
  raises: among('characteristic').default('initiative'),
  levels: int(-10, 10),
  actionPoints: int(0, 10),
  projectileRelief: int(-100, 100),
  /** For the next four, 0 leaves the usual rule in place. */
  destinyAwake: int(0, 30),
  destinyAsleep: int(0, 30),
  healingHours: int(0, 1000),
  /** In metres. */
  teleport: int(0, 10_000),
  // What differs under the `versionB` setting.
  onlyInB: flag,
  extraLevelsInB: int(-10, 10),
  destinyPerTurnInB: int(0, 30),
})
export type Aptitude = z.output<typeof aptitude>

/** IND-11, IND-12 */
export const aptitudes = contentList({
  kind: 'aptitude',
  learnt: { path: ['aptitudes'] },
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
  picks: int(0, 20, 3),
  picksInB: int(0, 20, 3),
  /** 0 leaves it to the setting. */
  maxDestiny: int(0, 30),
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

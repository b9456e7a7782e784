import type { Game } from '../../engine/game.ts'
import { referenceOf } from '../../engine/reference.ts'
import { calendar } from './calendar.ts'
import { rollKinds } from './checks.ts'
import { checkCommands } from './commands/checks.ts'
import { fightCommands } from './commands/fight.ts'
import { gearCommands } from './commands/gear.ts'
import { growthCommands } from './commands/growth.ts'
import { healthCommands } from './commands/health.ts'
import { magicCommands } from './commands/magic.ts'
import { aptitudes, resources } from './content/aptitudes.ts'
import { armours, missiles, weapons } from './content/arms.ts'
import { creatures } from './content/creatures.ts'
import { afterEffects, destinyFaces, poisons } from './content/ills.ts'
import { nationalities, trades } from './content/origins.ts'
import { spells } from './content/spells.ts'
import { build, draftSchema, review } from './creation.ts'
import { events, grades } from './events.ts'
import { nameField, playerMayEdit } from './fields.ts'
import { fightRules } from './fight/rules.ts'
import { goods } from './goods.ts'
import { lookOf } from './hands.ts'
import { woundTotal } from './healing.ts'
import { memory } from './magic.ts'
import { quickCheck } from './quick-check.ts'
import { randomCharacter } from './random-character.ts'
import { origins } from './reference/origins.ts'
import { settings } from './settings.ts'
import { type Lyonesse, worldSchema } from './shape.ts'
import { type Character, characterSchema, poolMax, woundCount } from './sheet.ts'
import { tactics } from './tactics.ts'
import { templates } from './templates.ts'
import { settle, shiftTimers, timeline } from './timeline.ts'

function derived(character: Character): Record<string, number> {
  const { magic } = character
  return {
    poolMax: poolMax(character),
    seriousWounds: woundCount(character),
    woundValue: woundTotal(character),
    ...(magic && { memory: memory(magic) }),
  }
}

const spending = ['none', 'most']

export const game: Game<Lyonesse> = {
  id: 'lyonesse',
  settings,
  presets: {},
  world: { schema: worldSchema, settle: () => undefined, view: ({ tense }) => ({ tense }) },
  content: [
    ...[aptitudes, resources, trades, nationalities, weapons, armours, missiles],
    ...[spells, poisons, afterEffects, creatures, destinyFaces],
  ],
  sheet: { schema: characterSchema, settle, look: lookOf, derived, playerMayEdit, templates },
  creation: { draft: draftSchema, review, build, random: randomCharacter },
  tactics,
  goods,
  rollKinds,
  fight: fightRules,
  time: { ...calendar, ...timeline, shift: shiftTimers },
  commands: {
    ...checkCommands,
    ...fightCommands,
    ...gearCommands,
    ...healthCommands,
    ...growthCommands,
    ...magicCommands,
  },
  quickCheck,
  events,
  grades,
  orders: { resist: spending, points: spending, topUp: spending, breath: ['breathe', 'holdOn'], speciality: [] },
  nameField: (_kind, entity, path, context) => nameField(entity, path, context),
  wording: async (language) =>
    language === 'fr' ? (await import('./messages/fr/index.ts')).fr : (await import('./messages/en/index.ts')).en,
  reference: referenceOf(origins, { fr: () => import('./reference/fr.ts'), en: () => import('./reference/en.ts') }),
  paper: async () => (await import('./paper/index.ts')).paper,
  example: async (language) => (await import('./example.ts')).example(language),
}

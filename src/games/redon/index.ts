import type { Game } from '../../engine/game.ts'
import { referenceOf } from '../../engine/reference.ts'
import { calendar } from './calendar.ts'
import { rollKinds } from './checks.ts'
import { careCommands } from './commands/care.ts'
import { checkCommands } from './commands/checks.ts'
import { fightCommands } from './commands/fight.ts'
import { harmCommands } from './commands/harm.ts'
import { magicCommands } from './commands/magic.ts'
import { progressCommands } from './commands/progress.ts'
import { worldCommands } from './commands/world.ts'
import { armours, grids, missiles, shields, weapons } from './content/arms.ts'
import { afflictions, spells } from './content/magic.ts'
import { professions, races, skills } from './content/people.ts'
import { cadences, cures, figures, fumbles, gusts, masterStrokes, materials, start } from './content/tables.ts'
import { moves, sequences, strikes } from './content/techniques.ts'
import { creation } from './creation.ts'
import { derived } from './derived.ts'
import { events, grades } from './events.ts'
import { nameField, playerMayEdit } from './fields.ts'
import { fightRules } from './fight/rules.ts'
import { tactics } from './fight/tactics.ts'
import { goods } from './goods.ts'
import { lookOf } from './look.ts'
import { quickCheck } from './quick-check.ts'
import { origins } from './reference/origins.ts'
import { settings } from './settings.ts'
import { type Redon, worldSchema } from './shape.ts'
import { characterSchema } from './sheet.ts'
import { templates } from './templates.ts'
import { settleWorld, shiftTimers, timeline } from './timeline.ts'
import { review } from './vitals.ts'

export const game: Game<Redon> = {
  id: 'redon',
  settings,
  presets: {},
  world: {
    schema: worldSchema,
    settle: settleWorld,
    view: ({ temperature, sun, wind, night }) => ({ temperature, sun, wind, night }),
  },
  content: [
    ...[weapons, missiles, grids, armours, shields, skills, professions, races, moves, strikes, sequences, spells],
    ...[afflictions, masterStrokes, fumbles, cadences, cures, gusts, materials, start, figures],
  ],
  sheet: { schema: characterSchema, settle: review, look: lookOf, derived, playerMayEdit, templates },
  creation,
  tactics,
  goods,
  rollKinds,
  fight: fightRules,
  time: { ...calendar, ...timeline, shift: shiftTimers },
  commands: {
    ...checkCommands,
    ...fightCommands,
    ...harmCommands,
    ...careCommands,
    ...magicCommands,
    ...progressCommands,
    ...worldCommands,
  },
  quickCheck,
  events,
  grades,
  orders: {
    defence: ['parry', 'dodge'],
    snare: ['double', 'hold'],
    rush: ['initiative', 'flight', 'passage'],
    groupCheck: [],
  },
  nameField,
  wording: async (language) =>
    language === 'fr' ? (await import('./messages/fr/index.ts')).fr : (await import('./messages/en/index.ts')).en,
  reference: referenceOf(origins, { fr: () => import('./reference/fr.ts'), en: () => import('./reference/en.ts') }),
  paper: async () => (await import('./paper/index.ts')).paper,
  example: async (language) => (await import('./example.ts')).example(language),
}

import { keysOf } from '../../engine/data.ts'
import type { Game, RuleEntry } from '../../engine/game.ts'
import type { Language } from '../../engine/translate.ts'
import { calendar } from './calendar.ts'
import { checkCommands } from './commands/checks.ts'
import { fightCommands } from './commands/fight.ts'
import { healthCommands } from './commands/health.ts'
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
import { fightRules } from './fight/round.ts'
import { tactics } from './fight/tactics.ts'
import { lookOf } from './look.ts'
import { quickCheck } from './quick-check.ts'
import { origins } from './reference/origins.ts'
import { settings } from './settings.ts'
import { type Redon, worldSchema } from './shape.ts'
import { characterSchema } from './sheet.ts'
import { templates } from './templates.ts'
import { settleWorld, shiftTimers, timeline } from './timeline.ts'
import { review } from './vitals.ts'

async function reference(language: Language): Promise<Record<string, RuleEntry>> {
  const texts = language === 'fr' ? (await import('./reference/fr.ts')).fr : (await import('./reference/en.ts')).en
  return Object.fromEntries(keysOf(origins).map((id) => [id, { ...texts[id], origin: origins[id] }]))
}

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
  fight: fightRules,
  time: { ...calendar, ...timeline, shift: shiftTimers },
  commands: { ...checkCommands, ...fightCommands, ...healthCommands, ...worldCommands },
  quickCheck,
  events,
  grades,
  orders: {
    defence: ['parry', 'dodge'],
    snare: ['double', 'hold'],
    rush: ['initiative', 'flight', 'passage'],
    groupCheck: [],
  },
  nameField: (_kind, entity, path, context) => nameField(entity, path, context),
  wording: async (language) =>
    language === 'fr' ? (await import('./messages/fr/index.ts')).fr : (await import('./messages/en/index.ts')).en,
  reference,
  example: async (language) => (await import('./example.ts')).example(language),
}

import * as z from 'zod'
import type { Game } from '../../engine/game.ts'
import { referenceOf } from '../../engine/reference.ts'
import { calendar } from './calendar.ts'
import { checkCommands } from './commands/checks.ts'
import { fightCommands } from './commands/fight.ts'
import { gearCommands } from './commands/gear.ts'
import { healthCommands } from './commands/health.ts'
import { progressCommands } from './commands/progress.ts'
import { creation } from './creation.ts'
import { events, grades } from './events.ts'
import { nameField, playerMayEdit } from './fields.ts'
import { fightRules } from './fight/rules.ts'
import { tactics } from './fight/tactics.ts'
import { goods } from './goods.ts'
import { armours, difficulties, hazards, skills, spells, weapons } from './lists.ts'
import { lookOf } from './look.ts'
import { derive, rollKinds } from './profile.ts'
import { quickCheck } from './quick-check.ts'
import { origins } from './reference/origins.ts'
import { settings } from './settings.ts'
import type { SansDes } from './shape.ts'
import { characterSchema } from './sheet.ts'
import { templates } from './templates.ts'
import { settle, shiftTimers, timeline } from './timeline.ts'

export const game: Game<SansDes> = {
  id: 'sans-des',
  settings,
  presets: {},
  world: { schema: z.strictObject({}), settle: () => undefined },
  content: [weapons, armours, spells, hazards, difficulties, skills],
  sheet: { schema: characterSchema, settle, look: lookOf, derived: derive, playerMayEdit, templates },
  creation,
  tactics,
  goods,
  rollKinds,
  fight: fightRules,
  time: { ...calendar, ...timeline, shift: shiftTimers },
  commands: { ...checkCommands, ...gearCommands, ...fightCommands, ...healthCommands, ...progressCommands },
  quickCheck,
  events,
  grades,
  orders: { action: [] },
  nameField: (_kind, entity, path, context) => nameField(entity, path, context),
  wording: async (language) =>
    language === 'fr' ? (await import('./messages/fr.ts')).fr : (await import('./messages/en.ts')).en,
  reference: referenceOf(origins, { fr: () => import('./reference/fr.ts'), en: () => import('./reference/en.ts') }),
  paper: async () => (await import('./paper/index.ts')).paper,
  example: async (language) => (await import('./example.ts')).example(language),
}

import * as z from 'zod'
import { keysOf } from '../../engine/data.ts'
import type { Game, RuleEntry } from '../../engine/game.ts'
import type { Language } from '../../engine/translate.ts'
import { calendar } from './calendar.ts'
import { checkCommands } from './commands/checks.ts'
import { fightCommands } from './commands/fight.ts'
import { gearCommands } from './commands/gear.ts'
import { healthCommands } from './commands/health.ts'
import { creation } from './creation.ts'
import { events, grades } from './events.ts'
import { nameField, playerMayEdit } from './fields.ts'
import { fightRules } from './fight/rules.ts'
import { tactics } from './fight/tactics.ts'
import { armours, difficulties, hazards, spells, weapons } from './lists.ts'
import { lookOf } from './look.ts'
import { derive } from './profile.ts'
import { quickCheck } from './quick-check.ts'
import { origins } from './reference/origins.ts'
import { settings } from './settings.ts'
import type { SansDes } from './shape.ts'
import { characterSchema } from './sheet.ts'
import { templates } from './templates.ts'
import { settle, shiftTimers, timeline } from './timeline.ts'

async function reference(language: Language): Promise<Record<string, RuleEntry>> {
  const texts = language === 'fr' ? (await import('./reference/fr.ts')).fr : (await import('./reference/en.ts')).en
  return Object.fromEntries(keysOf(origins).map((id) => [id, { ...texts[id], origin: origins[id] }]))
}

export const game: Game<SansDes> = {
  id: 'sans-des',
  settings,
  presets: {},
  world: { schema: z.strictObject({}), settle: () => undefined },
  content: [weapons, armours, spells, hazards, difficulties],
  sheet: { schema: characterSchema, settle, look: lookOf, derived: derive, playerMayEdit, templates },
  creation,
  tactics,
  fight: fightRules,
  time: { ...calendar, ...timeline, shift: shiftTimers },
  commands: { ...checkCommands, ...gearCommands, ...fightCommands, ...healthCommands },
  quickCheck,
  events,
  grades,
  orders: { action: [] },
  nameField: (_kind, entity, path, context) => nameField(entity, path, context),
  wording: async (language) =>
    language === 'fr' ? (await import('./messages/fr.ts')).fr : (await import('./messages/en.ts')).en,
  reference,
  example: async (language) => (await import('./example.ts')).example(language),
}

import * as z from 'zod'
import type { Game } from '../../engine/game.ts'
import { referenceOf } from '../../engine/reference.ts'
import { calendar } from './calendar.ts'
import { commands } from './commands/index.ts'
import { content } from './content/index.ts'
import { build, draftSchema, review } from './creation.ts'
import { events, grades } from './events.ts'
import { nameField, playerMayEdit } from './fields.ts'
import { fightRules } from './fight/turns.ts'
import { goods } from './goods.ts'
import { derived, lookOf, settleSheet } from './profile.ts'
import { quickCheck } from './quick-check.ts'
import { random } from './random.ts'
import { origins } from './reference/origins.ts'
import { rollKinds } from './rolls.ts'
import { settings } from './settings.ts'
import type { TerresIndecises } from './shape.ts'
import { characterSchema } from './sheet.ts'
import { tactics } from './tactics.ts'
import { templates } from './templates.ts'
import { shiftTimers, timeline } from './timeline.ts'

export const game: Game<TerresIndecises> = {
  id: 'terres-indecises',
  settings,
  presets: {},
  world: { schema: z.strictObject({}), settle: () => undefined },
  content,
  sheet: { schema: characterSchema, settle: settleSheet, look: lookOf, derived, playerMayEdit, templates },
  creation: { draft: draftSchema, review, build, random },
  tactics,
  goods,
  rollKinds,
  fight: fightRules,
  time: { ...calendar, ...timeline, shift: shiftTimers },
  commands,
  quickCheck,
  events,
  grades,
  orders: { defence: ['dodge', 'parry'], weaponPower: ['keep'], groupTest: [] },
  nameField: (_kind, entity, path, context) => nameField(entity, path, context),
  wording: async (language) =>
    language === 'fr' ? (await import('./messages/fr/index.ts')).fr : (await import('./messages/en/index.ts')).en,
  reference: referenceOf(origins, { fr: () => import('./reference/fr.ts'), en: () => import('./reference/en.ts') }),
  paper: async () => (await import('./paper/index.ts')).paper,
  example: async (language) => (await import('./example.ts')).example(language),
}

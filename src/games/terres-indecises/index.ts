import * as z from 'zod'
import type { Game } from '../../engine/game.ts'
import { byLanguage, referenceOf } from '../../engine/rules/reference.ts'
import { rollKinds } from './checks/checks.ts'
import { quickCheck } from './checks/quick-check.ts'
import { commands } from './commands/index.ts'
import { content } from './content/index.ts'
import { build, draftSchema, review } from './creation/creation.ts'
import { random } from './creation/random.ts'
import { events, grades } from './events.ts'
import { fightRules } from './fight/rules.ts'
import { tactics } from './fight/tactics.ts'
import { goods } from './gear/goods.ts'
import { origins } from './reference/origins.ts'
import { settings } from './settings.ts'
import { derived, settleSheet } from './sheet/derived.ts'
import { nameField, playerMayEdit } from './sheet/fields.ts'
import { lookOf } from './sheet/look.ts'
import { characterSchema } from './sheet/sheet.ts'
import { templates } from './sheet/templates.ts'
import { transient } from './sheet/transient.ts'
import { calendar } from './time/calendar.ts'
import { timeline } from './time/timeline.ts'
import type { TerresIndecises } from './types.ts'

export const game: Game<TerresIndecises> = {
  id: 'terres-indecises',
  settings,
  presets: {},
  world: { schema: z.strictObject({}), settle: () => undefined },
  content,
  sheet: { schema: characterSchema, settle: settleSheet, look: lookOf, derived, playerMayEdit, templates, transient },
  creation: { draft: draftSchema, review, build, random },
  tactics,
  goods,
  rollKinds,
  fight: fightRules,
  time: { ...calendar, ...timeline },
  commands,
  quickCheck,
  knownIds: {
    noSuchSpell: { onSheet: ['spells'] },
    noSuchWeapon: { onSheet: ['weapons'] },
    unknownCharacteristic: { list: 'characteristic' },
    unknownSkill: { onSheet: ['skills'], list: 'skill' },
  },
  events,
  grades,
  orders: { defence: ['dodge', 'parry'], weaponPower: ['keep'], groupTest: [] },
  moment: ({ turn, active }) => `${turn} ${active}`,
  awaited: ({ active }) => (active ? [active] : []),
  nameField,
  wording: byLanguage({ fr: () => import('./messages/fr/index.ts'), en: () => import('./messages/en/index.ts') }),
  reference: referenceOf(origins, { fr: () => import('./reference/fr.ts'), en: () => import('./reference/en.ts') }),
  paper: async () => (await import('./paper/index.ts')).paper,
  checkWording: async () => (await import('./checks/wording.ts')).checkWording,
  statBlock: async () => (await import('./stat-block/index.ts')).statBlock,
  entryTexts: byLanguage({
    fr: () => import('./improvising/foes-fr.ts'),
    en: () => import('./improvising/foes-en.ts'),
  }),
  improvisation: byLanguage({ fr: () => import('./improvising/fr.ts'), en: () => import('./improvising/en.ts') }),
  example: async (language) => (await import('./example.ts')).example(language),
}

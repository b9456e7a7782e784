import * as z from 'zod'
import type { Game } from '../../engine/game.ts'
import { yetToDeclare } from '../../engine/rules/fights.ts'
import { byLanguage, referenceOf } from '../../engine/rules/reference.ts'
import { quickCheck } from './checks/quick-check.ts'
import { commands } from './commands/index.ts'
import { armours, weapons } from './content/arms.ts'
import { everydayGoods } from './content/goods.ts'
import { spells } from './content/spells.ts'
import { difficulties, hazards, skills } from './content/tables.ts'
import { creation } from './creation/creation.ts'
import { events, grades } from './events.ts'
import { fightRules } from './fight/rules.ts'
import { tactics } from './fight/tactics.ts'
import { goods } from './gear/goods.ts'
import { origins } from './reference/origins.ts'
import { settings } from './settings.ts'
import { nameField, playerMayEdit } from './sheet/fields.ts'
import { isOut, lookOf } from './sheet/look.ts'
import { derive, rollKinds } from './sheet/profile.ts'
import { characterSchema } from './sheet/sheet.ts'
import { templates } from './sheet/templates.ts'
import { transient } from './sheet/transient.ts'
import { calendar } from './time/calendar.ts'
import { settle, timeline } from './time/timeline.ts'
import type { SansDes } from './types.ts'

export const game: Game<SansDes> = {
  id: 'sans-des',
  settings,
  presets: {},
  world: { schema: z.strictObject({}), settle: () => undefined },
  content: [weapons, armours, everydayGoods, spells, hazards, difficulties, skills],
  sheet: { schema: characterSchema, settle, look: lookOf, derived: derive, playerMayEdit, templates, transient },
  creation,
  tactics,
  goods,
  rollKinds,
  fight: fightRules,
  time: { ...calendar, ...timeline },
  commands,
  quickCheck,
  knownIds: { noSuchWeapon: { onSheet: ['belongings'] }, unknownSpell: { onSheet: ['spells'] } },
  events,
  grades,
  orders: { action: [] },
  moment: ({ turn }) => `${turn}`,
  awaited: ({ fighters }, played) => yetToDeclare(fighters, played, isOut),
  nameField,
  wording: byLanguage({ fr: () => import('./messages/fr/index.ts'), en: () => import('./messages/en/index.ts') }),
  reference: referenceOf(origins, { fr: () => import('./reference/fr.ts'), en: () => import('./reference/en.ts') }),
  paper: async () => (await import('./paper/index.ts')).paper,
  checkWording: async () => (await import('./checks/wording.ts')).checkWording,
  entryTexts: byLanguage({
    fr: () => import('./improvising/foes-fr.ts'),
    en: () => import('./improvising/foes-en.ts'),
  }),
  improvisation: byLanguage({ fr: () => import('./improvising/fr.ts'), en: () => import('./improvising/en.ts') }),
  statBlock: async () => (await import('./stat-block/index.ts')).statBlock,
  example: async (language) => (await import('./example.ts')).example(language),
}

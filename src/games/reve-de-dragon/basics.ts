import type { GameBasics } from '../../engine/game.ts'
import { yetToDeclare } from '../../engine/rules/fights.ts'
import { byLanguage, referenceOf } from '../../engine/rules/reference.ts'
import { rollKinds } from './checks/house.ts'
import { content } from './content.ts'
import { events, grades } from './events.ts'
import { origins } from './reference/origins.ts'
import { presets, settings } from './settings.ts'
import { damageBonusOf, maxima, thresholdOf } from './sheet/body.ts'
import { derive } from './sheet/characteristics.ts'
import { nameField, playerMayEdit } from './sheet/fields.ts'
import { isOut, lookOf } from './sheet/look.ts'
import { settle } from './sheet/settle.ts'
import { type Character, characterSchema } from './sheet/sheet.ts'
import { templates } from './sheet/templates.ts'
import { transient } from './sheet/transient.ts'
import { calendar } from './time/calendar.ts'
import type { ReveDeDragon } from './types.ts'
import { upgrades } from './upgrades.ts'

function derived(character: Character): Record<string, number> {
  if (character.kind === 'person') return derive(character.characteristics)
  return { ...maxima(character), constitutionThreshold: thresholdOf(character), damageBonus: damageBonusOf(character) }
}

export const basics: GameBasics<ReveDeDragon> = {
  id: 'reve-de-dragon',
  settings,
  presets,
  upgrades,
  content,
  sheet: {
    schema: characterSchema,
    settle,
    look: (character, { clock }) => lookOf(character, clock.now),
    derived,
    playerMayEdit,
    templates,
    transient,
  },
  rollKinds,
  time: calendar,
  events,
  grades,
  orders: {
    defence: ['parry', 'dodge'],
    luck: ['luck'],
    particular: ['force', 'finesse', 'speed'],
    groupCheck: [],
    encounter: ['master', 'repress', 'slip'],
  },
  moment: ({ round, phase, turn }) => `${round} ${phase} ${turn}`,
  awaited: ({ turn, fighters }, played) => (turn ? [turn] : yetToDeclare(fighters, played, isOut)),
  nameField,
  wording: byLanguage({ fr: () => import('./messages/fr/index.ts'), en: () => import('./messages/en/index.ts') }),
  playerWording: async (language) =>
    (await (language === 'fr' ? import('./messages/fr/table.ts') : import('./messages/en/table.ts'))).table,
  reference: referenceOf(origins, { fr: () => import('./reference/fr.ts'), en: () => import('./reference/en.ts') }),
  paper: async () => (await import('./paper/index.ts')).paper,
  checkWording: async () => (await import('./checks/wording.ts')).checkWording,
  statBlock: async () => (await import('./stat-block/index.ts')).statBlock,
  example: async (language) => (await import('./example.ts')).example(language),
  entryTexts: byLanguage({
    fr: () => import('./improvising/foes-fr.ts'),
    en: () => import('./improvising/foes-en.ts'),
  }),
  improvisation: byLanguage({ fr: () => import('./improvising/fr.ts'), en: () => import('./improvising/en.ts') }),
  importForeign: async (document, tools) => (await import('./foundry/index.ts')).importFoundry(document, tools),
  foundry: {
    preset: 'published',
    system: async () => (await import('./foundry/index.ts')).system,
    wording: byLanguage({ fr: () => import('./foundry/messages/fr.ts'), en: () => import('./foundry/messages/en.ts') }),
  },
}

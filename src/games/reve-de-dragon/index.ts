import type { Game } from '../../engine/game.ts'
import { referenceOf } from '../../engine/reference.ts'
import { damageBonusOf, lookOf, maxima, thresholdOf } from './body.ts'
import { calendar } from './calendar.ts'
import { derive } from './characteristics.ts'
import { careCommands } from './commands/care.ts'
import { checkCommands } from './commands/checks.ts'
import { dreamCommands } from './commands/dream.ts'
import { experienceCommands } from './commands/experience.ts'
import { fightCommands } from './commands/fight.ts'
import { gearCommands } from './commands/gear.ts'
import { healthCommands } from './commands/health.ts'
import { remedyCommands } from './commands/remedies.ts'
import { taskCommands } from './commands/tasks.ts'
import { content } from './content.ts'
import { creation } from './creation/index.ts'
import { beginDay } from './days.ts'
import { events, grades } from './events.ts'
import { nameField, playerMayEdit } from './fields.ts'
import { fightRules } from './fight/round.ts'
import { goods } from './goods.ts'
import { rollKinds } from './house.ts'
import { quickCheck } from './quick-check.ts'
import { origins } from './reference/origins.ts'
import { presets, settings } from './settings.ts'
import { type ReveDeDragon, worldSchema } from './shape.ts'
import { type Character, characterSchema } from './sheet.ts'
import { tactics } from './tactics.ts'
import { templates } from './templates.ts'
import { shiftTimers, timeline } from './timeline.ts'
import { settle } from './timers.ts'

function derived(character: Character): Record<string, number> {
  if (character.kind === 'person') return derive(character.characteristics)
  return { ...maxima(character), constitutionThreshold: thresholdOf(character), damageBonus: damageBonusOf(character) }
}

export const game: Game<ReveDeDragon> = {
  id: 'reve-de-dragon',
  settings,
  presets,
  world: { schema: worldSchema, settle: beginDay },
  content,
  sheet: {
    schema: characterSchema,
    settle,
    look: (character, { clock }) => lookOf(character, clock.now),
    derived,
    playerMayEdit,
    templates,
  },
  creation,
  tactics,
  goods,
  rollKinds,
  fight: fightRules,
  time: { ...calendar, ...timeline, shift: shiftTimers },
  commands: {
    ...checkCommands,
    ...taskCommands,
    ...fightCommands,
    ...gearCommands,
    ...healthCommands,
    ...careCommands,
    ...remedyCommands,
    ...dreamCommands,
    ...experienceCommands,
  },
  quickCheck,
  events,
  grades,
  orders: {
    defence: ['parry', 'dodge'],
    luck: ['luck'],
    particular: ['force', 'finesse', 'speed'],
    groupCheck: [],
    encounter: ['master', 'repress', 'slip'],
  },
  nameField: (_kind, entity, path, context) => nameField(entity, path, context),
  wording: async (language) =>
    language === 'fr' ? (await import('./messages/fr/index.ts')).fr : (await import('./messages/en/index.ts')).en,
  reference: referenceOf(origins, { fr: () => import('./reference/fr.ts'), en: () => import('./reference/en.ts') }),
  paper: async () => (await import('./paper/index.ts')).paper,
  example: async (language) => (await import('./example.ts')).example(language),
  importForeign: async (document) => (await import('./foundry/index.ts')).importFoundry(document),
}

import type { Game } from '../../engine/game.ts'
import { yetToDeclare } from '../../engine/rules/fights.ts'
import { byLanguage, referenceOf } from '../../engine/rules/reference.ts'
import { rollKinds } from './checks/checks.ts'
import { quickCheck } from './checks/quick-check.ts'
import { commands } from './commands/index.ts'
import { aptitudes, resources } from './content/aptitudes.ts'
import { armours, missiles, weapons } from './content/arms.ts'
import { creatures } from './content/creatures.ts'
import { everydayGoods } from './content/goods.ts'
import { afterEffects, destinyFaces, poisons } from './content/ills.ts'
import { nationalities, trades } from './content/origins.ts'
import { spells } from './content/spells.ts'
import { build, draftSchema, review } from './creation/creation.ts'
import { randomCharacter } from './creation/random.ts'
import { events, grades } from './events.ts'
import { fightRules } from './fight/rules.ts'
import { tactics } from './fight/tactics.ts'
import { goods } from './gear/goods.ts'
import { woundTotal } from './health/healing.ts'
import { memory } from './magic/spells.ts'
import { origins } from './reference/origins.ts'
import { settings } from './settings.ts'
import { nameField, playerMayEdit } from './sheet/fields.ts'
import { type Look, lookOf } from './sheet/look.ts'
import { type Character, characterSchema, poolMax, woundCount } from './sheet/sheet.ts'
import { templates } from './sheet/templates.ts'
import { transient } from './sheet/transient.ts'
import { calendar } from './time/calendar.ts'
import { settle, timeline } from './time/timeline.ts'
import { type Lyonesse, worldSchema } from './types.ts'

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
    ...[aptitudes, resources, trades, nationalities, weapons, armours, missiles, everydayGoods],
    ...[spells, poisons, afterEffects, creatures, destinyFaces],
  ],
  sheet: { schema: characterSchema, settle, look: lookOf, derived, playerMayEdit, templates, transient },
  creation: { draft: draftSchema, review, build, random: randomCharacter },
  tactics,
  goods,
  rollKinds,
  fight: fightRules,
  time: { ...calendar, ...timeline },
  commands,
  quickCheck,
  knownIds: { notListed: {}, unknownSpell: { onSheet: ['spells'] } },
  events,
  grades,
  orders: { resist: spending, points: spending, topUp: spending, breath: ['breathe', 'holdOn'], speciality: [] },
  moment: ({ round, phase }) => `${round} ${phase}`,
  awaited: ({ phase, fighters }, played) =>
    phase === 'declarations' ? yetToDeclare(fighters, played, ({ status }: Look) => status !== 'active') : [],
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

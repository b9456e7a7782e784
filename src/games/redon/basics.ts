import type { GameBasics } from '../../engine/game.ts'
import { byLanguage, referenceOf } from '../../engine/rules/reference.ts'
import { rollKinds } from './checks/checks.ts'
import { armours, grids, missiles, shields, weapons } from './content/arms.ts'
import { everydayGoods } from './content/goods.ts'
import { afflictions, spells } from './content/magic.ts'
import { professions, races, skills } from './content/people.ts'
import { cadences, cures, figures, fumbles, gusts, masterStrokes, materials, start } from './content/tables.ts'
import { moves, sequences, strikes } from './content/techniques.ts'
import { events, grades } from './events.ts'
import { review } from './health/vitals.ts'
import { origins } from './reference/origins.ts'
import { settings } from './settings.ts'
import { derived } from './sheet/derived.ts'
import { entriesNamed, nameField, playerMayEdit } from './sheet/fields.ts'
import { lookOf } from './sheet/look.ts'
import { characterSchema } from './sheet/sheet.ts'
import { templates } from './sheet/templates.ts'
import { transient } from './sheet/transient.ts'
import { calendar } from './time/calendar.ts'
import type { Redon } from './types.ts'

export const basics: GameBasics<Redon> = {
  id: 'redon',
  settings,
  presets: {},
  content: [
    weapons,
    missiles,
    grids,
    armours,
    shields,
    everydayGoods,
    skills,
    professions,
    races,
    moves,
    strikes,
    sequences,
    spells,
    afflictions,
    masterStrokes,
    fumbles,
    cadences,
    cures,
    gusts,
    materials,
    start,
    figures,
  ],
  sheet: {
    schema: characterSchema,
    settle: review,
    look: lookOf,
    derived,
    entriesNamed,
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
    snare: ['double', 'hold'],
    rush: ['initiative', 'flight', 'passage'],
    groupCheck: [],
  },
  moment: ({ round, turn }) => `${round} ${turn}`,
  awaited: ({ turn }) => (turn ? [turn] : []),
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

import type { Translator as AnyTranslator, Catalogue, Language } from '../../../engine/words/translate.ts'
import { basics } from '../../../games/reve-de-dragon/basics.ts'
import type { Character } from '../../../games/reve-de-dragon/sheet/sheet.ts'
import { choicesOf, field } from '../../core/forms/fields.ts'
import { living } from '../../core/people.ts'
import { loadTranslator } from '../../core/wording.tsx'
import { moraleRoll } from './checks/checks.tsx'
import { drawActions } from './draws.ts'
import { retinueActions } from './gear/retinue.tsx'
import { ailmentActions } from './health/ailments.tsx'
import { healersOf, tearBandages } from './health/care-actions.tsx'
import { brewPotion, giveDecoction } from './health/herbs.tsx'
import { givePotion } from './health/potions.tsx'
import { dreamerActions } from './magic/actions.tsx'
import { allowSpellAction, giveSignAction, meditateAction } from './magic/study/study-actions.tsx'
import { magicWords } from './magic/wording.tsx'
import { pastimeActions } from './pastimes/actions.tsx'
import { pastimeWords } from './pastimes/words.tsx'
import { summon } from './sheet/bestiary.ts'
import { award } from './sheet/experience-actions.ts'
import { type Action, focusedDreamer, type Table } from './table.ts'
import { routineAction } from './time/routine.ts'
import { screenWords } from './wording.ts'
import type { Translator } from './words.ts'

/** What the GM improvises, in a fight or out of one. */
function improvised(table: Table, t: Translator, character: Character | undefined): Action[] {
  const common = { pane: table.fights.length > 0 ? 'fight' : 'care', gm: true }
  const party = field.party(t, living(table), character ? [character.id] : [])
  return [
    {
      ...common,
      id: 'wound',
      label: t('rdd.wound'),
      rule: 'RDD-41',
      fields: [
        field.character('who', t('ui.who'), living(table), character?.id),
        field.choice('grade', t('rdd.grade'), choicesOf(t, 'rdd.grade', ['light', 'serious', 'critical', 'bruise'])),
      ],
    },
    {
      ...common,
      id: 'injure',
      label: t('rdd.injure'),
      help: t('rdd.injure.help'),
      rule: 'RDD-40',
      submit: t('option.roll'),
      fields: [
        party,
        field.number('bonus', t('modifier.injury'), { value: 0, min: -30, max: 100 }),
        field.choice('table', t('rdd.table'), choicesOf(t, 'rdd.table', ['lethal', 'nonLethal'])),
        field.choice('protection', t('rdd.protection'), choicesOf(t, 'rdd.protection', ['full', 'fall', 'none'])),
      ],
    },
    {
      ...common,
      id: 'strain',
      label: t('rdd.strain'),
      rule: 'RDD-43',
      fields: [
        party,
        field.choice('kind', t('rdd.kind'), choicesOf(t, 'rdd.kind', ['fatigue', 'endurance', 'life'])),
        field.number('amount', t('rdd.points'), { value: 1, min: 1, max: 1000 }),
      ],
    },
    {
      ...common,
      id: 'addModifier',
      label: t('rdd.modifier'),
      help: t('rdd.modifier.help'),
      rule: 'RDD-03',
      fields: [
        party,
        field.text('name', t('rdd.modifier.reason'), { value: t('modifier.circumstances'), required: true }),
        field.modifier('value', t('modifier.adjustment'), { value: -1 }),
      ],
    },
  ]
}

function careActions(table: Table, t: Translator, character: Character | undefined): Action[] {
  if (healersOf(table).length === 0) return []
  const potion = givePotion(table, t)
  return [
    giveDecoction(table, t, character),
    tearBandages(table, t, character),
    brewPotion(table, t),
    ...(potion ? [potion] : []),
  ]
}

function paneActions(table: Table, t: Translator, character: Character | undefined): Action[] {
  const dreamer = focusedDreamer(table, character?.id)
  return [
    summon(table, t),
    award(table, t, 'party'),
    award(table, t, 'time'),
    moraleRoll(table, t),
    { ...moraleRoll(table, t), pane: 'time' },
    ...improvised(table, t, character),
    ...careActions(table, t, character),
    ...ailmentActions(table, t, character),
    ...(dreamer ? dreamerActions(table, t, dreamer) : []),
    { ...routineAction(table, t), pane: 'care' },
    ...drawActions(table, t),
  ]
}

/** Those whose words come with the map or with the pastimes. */
function leisureActions(table: Table, t: AnyTranslator, character: Character | undefined): Action[] {
  const dreamer = focusedDreamer(table, character?.id)
  const placedElsewhere = [
    ...(dreamer && table.controls(dreamer.id) ? [meditateAction(table, t, dreamer)] : []),
    ...(character?.kind === 'person' ? pastimeActions(table, t, character) : []),
    ...(character && table.isGm ? retinueActions(table, t, character) : []),
  ]
  return [
    ...(dreamer && table.isGm ? [giveSignAction(table, t, dreamer), allowSpellAction(table, t, dreamer)] : []),
    ...placedElsewhere.map((action) => ({ ...action, pane: 'search' })),
  ]
}

async function allWords(language: Language): Promise<Catalogue> {
  return Object.assign(
    {},
    ...(await Promise.all([screenWords, magicWords, pastimeWords].map((load) => load(language)))),
  )
}

/** They need more words than a table starts with, so they bring their own translator. */
export async function paneActionsIn(language: Language): Promise<typeof paneActions> {
  const whole = await loadTranslator(language, basics, allWords)
  return (table, _t, character) => [...leisureActions(table, whole, character), ...paneActions(table, whole, character)]
}

// The forms of meditation, signs and learning.
import type { Id } from '../../../../../engine/state.ts'
import { signed } from '../../../../../engine/words/translate.ts'
import { type Terrain, terrains } from '../../../../../games/reve-de-dragon/magic/dreamlands/map.ts'
import { bestPath } from '../../../../../games/reve-de-dragon/magic/points.ts'
import { pathsOf, spellList } from '../../../../../games/reve-de-dragon/magic/spells/spells.ts'
import {
  type DraconicSign,
  type Method,
  type Path,
  paths,
  type Spell,
  type Study,
} from '../../../../../games/reve-de-dragon/magic/state.ts'
import { planLearning, studyPath, studyPrice } from '../../../../../games/reve-de-dragon/magic/study/learning.ts'
import {
  MEDITATION,
  meditationCheck,
  observancesOf,
} from '../../../../../games/reve-de-dragon/magic/study/meditation.ts'
import { meditationList, methodName, methodOf } from '../../../../../games/reve-de-dragon/magic/study/methods.ts'
import { readingCheck } from '../../../../../games/reve-de-dragon/magic/study/signs.ts'
import type { Person } from '../../../../../games/reve-de-dragon/sheet/sheet.ts'
import { dayOf } from '../../../../../games/reve-de-dragon/time/calendar.ts'
import { choicesOf, entriesWhere, field } from '../../../../core/forms/fields.ts'
import { unlessRefused } from '../../../../core/odds.ts'
import { characterChoices } from '../../../../core/people.ts'
import { capitalised } from '../../../../core/text.ts'
import { CheckOdds } from '../../checks/odds.tsx'
import { type Reason, whyNoMagic, whyNotAlert } from '../../obstacles.ts'
import { type Action, dreamersOf, type Table } from '../../table.ts'
import { pathField } from '../spells/path-field.ts'
import { spellTerms } from '../spells/terms.ts'
import type { Translator } from '../words.ts'

function whyNoStudy(table: Table, t: Translator, person: Person): Reason {
  if (table.fightOf(person.id)) return t('rdd.why.fight')
  return person.halfDream.visit ? t('rdd.study.comeDown') : whyNotAlert(table, t, person)
}

function methodTerms(t: Translator, method: Method): string {
  const stated = (['support', ...observancesOf(method)] as const).filter((each) => method[each])
  return [
    t('rdd.study.signIn', { terrain: t(`terrain.${method.terrain}`) }),
    ...(method.hour ? [t('rdd.study.line', { what: t('field.hour'), value: t(`sign.${method.hour}`) })] : []),
    ...stated.map((each) => t('rdd.study.line', { what: t(`field.${each}`), value: method[each] })),
  ].join(' · ')
}

/** RDD-69 */
export function meditateAction(table: Table, t: Translator, person: Person): Action {
  const ids = [...new Set([...Object.keys(person.meditations), ...meditationList.offeredIds(table)])]
  const methods = ids.map((value) => ({ value, label: t(methodName(table, person, value)) }))
  const chosen = (id = ids[0]): Method | undefined => (id === undefined ? undefined : methodOf(table, person, id))
  return {
    id: 'meditate',
    pane: 'dream',
    label: t('rdd.study.meditate'),
    submit: t('rdd.study.meditate'),
    rule: 'RDD-69',
    args: { who: person.id },
    disabled:
      whyNoStudy(table, t, person) ??
      (table.fights.length > 0 ? t('rdd.why.fight') : ids.length === 0 && t('rdd.emptyList')),
    takes: MEDITATION,
    fields(values) {
      const method = chosen(values.method)
      const count = method ? observancesOf(method).length : 0
      const unmet = Array.from({ length: count + 1 }, (_, value) => ({
        value,
        label: t('option.unmet', { count: value }),
      }))
      return [
        field.choice('method', t('rdd.study.method'), methods, { hint: method && methodTerms(t, method) }),
        table.isGm && count > 0 && field.choice('unmet', t('rdd.study.unmet'), unmet),
      ]
    },
    preview({ method: id = '', unmet = 0 }) {
      const { now } = table.clock
      const method = chosen(id)
      return (
        method && (
          <>
            <CheckOdds check={meditationCheck(person, now, { id, method, began: now, unmet })} />
            {!table.isGm && observancesOf(method).length > 0 && <p className="hint">{t('rdd.study.gmSettles')}</p>}
          </>
        )
      )
    },
  }
}

export function signTerms(t: Translator, { difficulty, worth }: DraconicSign): string {
  return t('rdd.study.sign', { difficulty: signed(difficulty), ...worth })
}

/** RDD-70 */
export function readSignAction(table: Table, t: Translator, person: Person, id: Id, sign: DraconicSign): Action {
  return {
    id: 'readSign',
    pane: 'dream',
    label: t('rdd.study.read'),
    submit: t('rdd.study.read'),
    help: `${signTerms(t, sign)}. ${t('rdd.study.read.help')}`,
    rule: 'RDD-70',
    args: { who: person.id, sign: id },
    disabled: whyNoMagic(table, t, person),
    fields: [pathField(t, person, paths, bestPath(person))],
    preview: ({ path }) => <CheckOdds check={path && readingCheck(person, table.clock.now, sign, path)} />,
  }
}

type SignForm = {
  party: Id[]
  isRandom: boolean
  fleeting: boolean
  terrains: Terrain[]
  difficulty: number
  success: number
  significant: number
  particular: number
}

/** RDD-70 */
export function giveSignAction(table: Table, t: Translator, person: Person): Action<SignForm> {
  const worth = (name: keyof DraconicSign['worth'], value: number) =>
    field.number(name, t('rdd.study.worth', { grade: t(`grade.${name}`) }), {
      value,
      min: 0,
      max: 1000,
      required: true,
    })
  return {
    pane: 'dream',
    label: t('rdd.study.giveSign'),
    help: t('rdd.study.giveSign.help'),
    rule: 'RDD-70',
    fields: ({ isRandom = true }) => [
      field.party(t, characterChoices(table, dreamersOf(table)), [person.id]),
      field.flag('fleeting', t('rdd.study.fleeting')),
      field.flag('isRandom', t('roll.sign'), { value: true }),
      ...(isRandom
        ? []
        : [
            field.several('terrains', t('rdd.study.terrains'), choicesOf(t, 'terrain', terrains), { required: true }),
            field.number('difficulty', t('modifier.difficulty'), { value: -3, min: -30, max: 0 }),
            worth('success', 15),
            worth('significant', 15),
            worth('particular', 22),
          ]),
    ],
    command: ({ party, isRandom, fleeting, terrains, difficulty, ...worth }, send) =>
      send('giveSign', { party, fleeting, ...(!isRandom && { sign: { terrains, difficulty, worth } }) }),
  }
}

/** RDD-71 */
export function allowSpellAction(table: Table, t: Translator, person: Person): Action {
  const unknown = entriesWhere(t, table, spellList, (_, id) => !(id in person.spells))
  return {
    id: 'allowSpell',
    pane: 'dream',
    label: t('rdd.study.allow'),
    help: t('rdd.study.allow.help'),
    rule: 'RDD-71',
    args: { who: person.id },
    disabled: unknown.length === 0 && t('rdd.why.allKnown'),
    fields: [
      field.choice('spell', t('rdd.study.spell'), unknown),
      field.number('bookXp', t('rdd.study.bookXp'), { value: 0, min: 0, max: 1000 }),
      field.number('bookBonus', t('rdd.study.bookBonus'), { value: 0, min: 0, max: 30 }),
      field.flag('forgotten', t('rdd.study.forgotten')),
    ],
    preview({ spell: id = '', bookXp = 0, bookBonus = 0, forgotten = false }) {
      const spell = spellList.get(table, id)
      const study = { bookXp, bookBonus, forgotten, triedAt: null }
      return (
        spell && (
          <>
            <p className="hint">{spellTerms(table, t, spell)}</p>
            <p className="lead">{priceTerms(t, person, spell, study)}</p>
          </>
        )
      )
    },
  }
}

export function priceTerms(
  t: Translator,
  person: Person,
  spell: Spell,
  study: Study,
  path: Path = studyPath(person, spell, study),
): string {
  const figures = { price: studyPrice(person, spell, study, path), held: person.spellXp[path] ?? 0 }
  return t('rdd.study.price', { ...figures, path: t(`skill.${path}`) })
}

/** RDD-71 */
export function learnAction(table: Table, t: Translator, person: Person, id: Id, spell: Spell, study: Study): Action {
  const lacks = (path: Path): boolean => (person.spellXp[path] ?? 0) < studyPrice(person, spell, study, path)
  const usual = studyPath(person, spell, study)
  const hasTried = study.triedAt !== null && dayOf(study.triedAt) === dayOf(table.clock.now)
  return {
    id: 'learnSpell',
    pane: 'dream',
    label: capitalised(t(spellList.label(table, id))),
    submit: t('rdd.study.learn'),
    help: `${spellTerms(table, t, spell)}. ${t('rdd.study.learn.help')}`,
    rule: 'RDD-71',
    args: { who: person.id, spell: id },
    disabled:
      whyNoStudy(table, t, person) ?? (hasTried ? t('rdd.study.tomorrow') : lacks(usual) && t('rdd.study.tooLittle')),
    obstacle: ({ path = usual }) => (lacks(path) ? t('rdd.study.tooLittle') : undefined),
    fields: [pathsOf(spell).length > 1 && pathField(t, person, pathsOf(spell), usual)],
    preview: ({ path }) => (
      <>
        <p className="lead">{priceTerms(t, person, spell, study, path)}</p>
        <CheckOdds check={unlessRefused(() => planLearning(table, person, id, path))?.check} />
      </>
    ),
  }
}

import type { Id } from '../../../../engine/state.ts'
import type { Aptitude } from '../../../../games/reve-de-dragon/checks/aptitudes.ts'
import type { Check } from '../../../../games/reve-de-dragon/checks/checks.ts'
import { plainCheck, type Terms } from '../../../../games/reve-de-dragon/checks/plain-check.ts'
import { performanceList, scoresFor } from '../../../../games/reve-de-dragon/checks/task-lists.ts'
import type { Score } from '../../../../games/reve-de-dragon/sheet/characteristics.ts'
import type { Character } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import type { Skill } from '../../../../games/reve-de-dragon/sheet/skills.ts'
import { type Choice, choicesOf, entryChoices, type Field, field, textOf } from '../../../core/forms/fields.ts'
import { unlessRefused } from '../../../core/odds.ts'
import { ablePlayers, living } from '../../../core/people.ts'
import { aptitudeFields, circumstancesField, difficultyField, moraleField, peopleField } from '../fields.ts'
import { barred, whyDead, whyNoAptitude, whyNotAlert } from '../obstacles.ts'
import type { Action, Args, Table } from '../table.ts'
import type { Translator } from '../words.ts'
import { CheckOdds, EachOdds } from './odds.tsx'

export function checkFor(
  table: Table,
  character: Character | undefined,
  values: Partial<Terms> = {},
): Check | undefined {
  const terms = { ...values, difficulty: values.difficulty ?? 0 }
  return character && unlessRefused(() => plainCheck(character, table, terms))
}

function gmFlags(t: Translator, passive = false): Field<'secret' | 'passive'>[] {
  return [
    field.flag('secret', t('rdd.check.secret')),
    field.flag('passive', t('rdd.check.passive'), { value: passive }),
  ]
}

export function checkAction(table: Table, t: Translator, character: Character, aptitude: Aptitude = {}): Action {
  const why = whyNotAlert(table, t, character)
  return {
    id: 'check',
    pane: 'sheet',
    label: t('rdd.check', { name: character.name }),
    rule: 'RDD-01',
    submit: t('option.roll'),
    args: { who: character.id },
    // The GM may still call for a passive check.
    disabled: table.isGm ? whyDead(t, character) : why,
    obstacle: (values) =>
      why && !values.passive && !values.secret ? t('rdd.check.onlyPassive', { why }) : whyNoAptitude(t, values),
    fields: (values) => [
      ...aptitudeFields(table, t, character, { score: aptitude.score, skill: aptitude.skill ?? undefined }),
      difficultyField(t),
      circumstancesField(t),
      ...(checkFor(table, character, values)?.open ? moraleField(t, character) : []),
      ...(table.isGm ? gmFlags(t, why !== undefined) : []),
    ],
    preview: (values) => <CheckOdds check={checkFor(table, character, values)} morale={values.morale} />,
  }
}

function alertOnes(table: Table, t: Translator): Choice<Id>[] {
  return barred(table, living(table), (each) => whyNotAlert(table, t, each))
}

/** What a whole party is most often asked, each one tap away. */
const usualSkills: Skill[] = ['vigilance', 'stealth', 'climbing', 'jumping', 'running', 'swimming']

type GroupForm = Args['groupCheck'] & { usual?: Skill }

export function groupCheck(table: Table, t: Translator): Action<GroupForm> {
  const termsOf = ({ usual, ...values }: GroupForm): Args['groupCheck'] =>
    usual ? { ...values, skill: usual } : values
  const usual = field.choice('usual', t('rdd.groupCheck.usual'), choicesOf(t, 'skill', usualSkills), {
    value: 'vigilance',
    none: t('rdd.groupCheck.other'),
  })
  return {
    pane: 'roster',
    gm: true,
    label: t('rdd.groupCheck'),
    rule: 'RDD-01',
    submit: t('rdd.groupCheck.call'),
    command: (values, send) => send('groupCheck', termsOf(values)),
    fields: (values) => [
      usual,
      ...aptitudeFields(table, t, undefined, { skill: 'vigilance' }).filter(
        ({ name }) => name !== 'skill' || !values.usual,
      ),
      difficultyField(t),
      field.party(t, values.passive || values.secret ? living(table) : alertOnes(table, t), ablePlayers(table)),
      circumstancesField(t),
      ...gmFlags(t),
    ],
    preview: (values) => (
      <EachOdds checks={values.party.map((id) => checkFor(table, table.character(id), termsOf(values)))} />
    ),
  }
}

export function opposedCheck(table: Table, t: Translator, character: Character | undefined): Action {
  const rivals = alertOnes(table, t)
  const side = <Prefix extends string>(
    who: Id | undefined,
    prefix: Prefix,
  ): Field<`${Prefix}${'skill' | 'score' | 'difficulty'}`>[] => [
    ...aptitudeFields(table, t, table.character(who), { score: 'strength', prefix }),
    field.modifier(`${prefix}difficulty`, t('modifier.difficulty')),
  ]
  return {
    id: 'opposedCheck',
    pane: 'sheet',
    gm: true,
    label: t('rdd.opposed'),
    disabled: rivals.filter(({ disabled }) => !disabled).length < 2 && t('rdd.why.alone'),
    rule: 'RDD-06',
    submit: t('option.roll'),
    fields: (values) => [
      field.character('who', t('ui.who'), rivals, character?.id),
      ...side(values.who, ''),
      field.character(
        'target',
        t('rdd.against'),
        rivals.filter(({ value }) => value !== values.who),
      ),
      ...side(values.target, 'against.'),
    ],
    preview(values, { args }) {
      const mine = checkFor(table, table.character(values.who), values)
      return <EachOdds checks={[mine, checkFor(table, table.character(values.target), args.against)]} />
    },
  }
}

type PerformForm = Omit<Args['perform'], 'who'>

export function perform(table: Table, t: Translator, character: Character): Action<PerformForm> {
  const works = entryChoices(t, table, performanceList)
  const scoresOf = (work = ''): Score[] => {
    const listed = performanceList.get(table, work)
    return listed ? scoresFor(listed) : []
  }
  const termsOf = (values: PerformForm): PerformForm => {
    const listed = performanceList.get(table, values.work ?? '')
    if (!listed) return { ...values, title: textOf(values.title) }
    const allowed = scoresFor(listed)
    return {
      ...values,
      skill: listed.skill,
      score: allowed.find((each) => each === values.score) ?? allowed[0],
      level: listed.level,
    }
  }
  const checkOf = (values: Partial<PerformForm>): Check | undefined => {
    const terms = termsOf(values)
    return checkFor(table, character, { ...terms, difficulty: -Number(terms.level ?? 0) })
  }
  const listed = field.choice('work', t('content.performance'), works, { none: t('rdd.perform.other') })
  const improvised = [
    ...aptitudeFields(table, t, character, { skill: 'singing' }),
    field.number('level', t('rdd.perform.level'), { value: 2, min: 0, max: 30 }),
    field.text('title', t('rdd.perform.title')),
  ]
  return {
    pane: 'sheet',
    label: t('rdd.perform'),
    disabled: whyNotAlert(table, t, character),
    help: t('rdd.perform.help'),
    obstacle: (values) => whyNoAptitude(t, termsOf(values)),
    rule: 'RDD-05',
    submit: t('option.roll'),
    command: (values, send) => send('perform', { who: character.id, ...termsOf(values) }),
    fields: (values) => [
      works.length > 0 && listed,
      ...(values.work ? [] : improvised),
      scoresOf(values.work).length > 1 &&
        field.choice('score', t('rdd.score'), choicesOf(t, 'score', scoresOf(values.work))),
      ...(checkOf(values)?.open ? moraleField(t, character) : []),
    ],
    preview: (values) => <CheckOdds check={checkOf(values)} morale={values.morale} />,
  }
}

export function moraleRoll(table: Table, t: Translator): Action {
  return {
    id: 'moraleRoll',
    pane: 'party',
    gm: true,
    label: t('roll.morale'),
    rule: 'RDD-19',
    submit: t('option.roll'),
    fields: [
      field.choice('situation', t('rdd.situation'), choicesOf(t, 'rdd.situation', ['happy', 'neutral', 'unhappy']), {
        value: 'neutral',
      }),
      peopleField(table, t),
    ],
  }
}

export function readStars(table: Table, t: Translator, character: Character): Action {
  return {
    id: 'readStars',
    pane: 'sheet',
    label: t('rdd.readStars'),
    disabled: whyNotAlert(table, t, character),
    help: t('rdd.readStars.help'),
    rule: 'RDD-15',
    submit: t('option.roll'),
    args: { who: character.id },
    fields: [field.number('daysAhead', t('modifier.daysAhead'), { value: 0, min: 0, max: 28 })],
  }
}

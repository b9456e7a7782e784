import type { Translator } from '../../../engine/translate.ts'
import { type Aptitude, basisOf, withOwnSkill } from '../../../games/reve-de-dragon/aptitudes.ts'
import { calendar, MINUTE, ROUND } from '../../../games/reve-de-dragon/calendar.ts'
import type { Check } from '../../../games/reve-de-dragon/checks.ts'
import { plainCheck, type Terms } from '../../../games/reve-de-dragon/plain-check.ts'
import type { Character } from '../../../games/reve-de-dragon/sheet.ts'
import { performanceList } from '../../../games/reve-de-dragon/tasks.ts'
import { type Action, choicesOf, entryChoices, type Field, type Values } from '../../core/actions.ts'
import { unlessRefused } from '../../core/odds.ts'
import {
  aptitudeFields,
  circumstancesField,
  difficultyField,
  isPerson,
  moraleField,
  partyField,
  whoField,
} from './fields.ts'
import { CheckOdds } from './odds.tsx'
import type { Table } from './table.ts'

function checkFor(table: Table, character: Character | undefined, values: Values): Check | undefined {
  const terms = { difficulty: 0, ...values } as Terms
  return character && unlessRefused(() => plainCheck(character, table, terms))
}

function gmFlags(t: Translator): Field[] {
  return [
    { kind: 'flag', name: 'secret', label: t('rdd.check.secret') },
    { kind: 'flag', name: 'passive', label: t('rdd.check.passive') },
  ]
}

export function checkAction(table: Table, t: Translator, character: Character, aptitude: Aptitude = {}): Action {
  return {
    id: 'check',
    pane: 'sheet',
    label: t('rdd.check', { name: character.name }),
    rule: 'RDD-01',
    submit: t('option.roll'),
    args: { who: character.id },
    fields: (values) => [
      ...aptitudeFields(table, t, character, { score: aptitude.score, skill: aptitude.skill ?? undefined }),
      difficultyField(t),
      circumstancesField(t),
      ...(checkFor(table, character, values)?.open ? moraleField(t, character) : []),
      ...(table.isGm ? gmFlags(t) : []),
    ],
    preview(values) {
      const check = checkFor(table, character, values)
      return check && <CheckOdds check={check} morale={values.morale === true} />
    },
  }
}

export function groupCheck(table: Table, t: Translator): Action {
  return {
    id: 'groupCheck',
    pane: 'roster',
    gm: true,
    label: t('rdd.groupCheck'),
    rule: 'RDD-01',
    submit: t('rdd.groupCheck.call'),
    fields: [
      ...aptitudeFields(table, t, undefined, { skill: 'vigilance' }),
      difficultyField(t),
      partyField(table, t),
      ...gmFlags(t),
    ],
    preview: (values) => (
      <ul className="lines">
        {(values.party as string[]).map((id) => {
          const check = checkFor(table, table.character(id), values)
          return (
            <li key={id}>
              <span>{table.figure(id)?.name}</span>
              <span className="grows">{check && <CheckOdds small check={check} />}</span>
            </li>
          )
        })}
      </ul>
    ),
  }
}

export function opposedCheck(table: Table, t: Translator, character: Character | undefined): Action {
  const side = (values: Values, name: string, prefix: string): Field[] => [
    ...aptitudeFields(table, t, table.character(values[name] as string), { score: 'strength', prefix }),
    {
      kind: 'number',
      name: `${prefix}difficulty`,
      label: t('modifier.difficulty'),
      value: 0,
      min: -30,
      max: 30,
      signed: true,
    },
  ]
  return {
    id: 'opposedCheck',
    pane: 'sheet',
    gm: true,
    label: t('rdd.opposed'),
    rule: 'RDD-06',
    submit: t('option.roll'),
    fields: (values) => [
      whoField(table, t('ui.who'), character?.id),
      ...side(values, 'who', ''),
      whoField(table, t('rdd.against'), table.figures.find(({ id }) => id !== character?.id)?.id, 'target'),
      ...side(values, 'target', 'against.'),
    ],
  }
}

export function perform(table: Table, t: Translator, character: Character): Action {
  const works = entryChoices(t, table, performanceList)
  const termsOf = ({ work, ...values }: Values): Values => {
    const listed = performanceList.get(table, String(work))
    if (!listed) return values
    return { ...values, title: listed.name, skill: listed.skill, score: listed.score ?? undefined, level: listed.level }
  }
  const checkOf = (values: Values): Check | undefined => {
    const terms = termsOf(values)
    return checkFor(table, character, { ...terms, difficulty: -Number(terms.level ?? 0) })
  }
  const listed: Field = {
    kind: 'choice',
    name: 'work',
    label: t('content.performance'),
    options: works,
    none: t('rdd.perform.other'),
  }
  const improvised: Field[] = [
    ...aptitudeFields(table, t, character, { skill: 'singing' }),
    { kind: 'number', name: 'level', label: t('rdd.perform.level'), value: 2, min: 0, max: 30 },
  ]
  return {
    id: 'perform',
    pane: 'sheet',
    label: t('rdd.perform'),
    help: t('rdd.perform.help'),
    rule: 'RDD-05',
    submit: t('option.roll'),
    command: (values) => ({ type: 'perform', args: { who: character.id, ...termsOf(values) } }),
    fields: (values) => [
      ...(works.length > 0 ? [listed] : []),
      ...(values.work ? [] : improvised),
      ...(checkOf(values)?.open ? moraleField(t, character) : []),
    ],
    preview(values) {
      const check = checkOf(values)
      return check && <CheckOdds check={check} morale={values.morale === true} />
    },
  }
}

export function startTask(table: Table, t: Translator, character: Character): Action {
  const units = calendar.units.map(({ id, seconds }) => ({ value: seconds, label: t(`rdd.unit.${id}`) }))
  return {
    id: 'startTask',
    pane: 'sheet',
    gm: true,
    label: t('rdd.task.start'),
    help: t('rdd.task.help'),
    rule: 'RDD-05',
    fields: [
      { kind: 'text', name: 'name', label: t('ui.name') },
      ...aptitudeFields(table, t, character, { skill: 'tinkering' }),
      difficultyField(t),
      { kind: 'number', name: 'target', label: t('rdd.task.target'), value: 4, min: 1, max: 1000 },
      { kind: 'number', name: 'fatigue', label: t('rdd.task.fatigue'), value: 0, min: 0, max: 100 },
      { kind: 'number', name: 'count', label: t('rdd.task.period'), value: 10, min: 1 },
      { kind: 'choice', name: 'unit', label: t('rdd.task.unit'), options: units, value: MINUTE },
    ],
    command({ count, unit, ...task }) {
      const score = unlessRefused(() => basisOf(character, withOwnSkill(table, task)).traits.id)
      const period = Math.max(ROUND, Number(count ?? 1) * Number(unit))
      return { type: 'startTask', args: { who: character.id, task: { ...task, score, period } } }
    },
    preview(values) {
      const check = checkFor(table, character, values)
      return check && <CheckOdds check={check} caption={t('rdd.task.each')} />
    },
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
      {
        kind: 'choice',
        name: 'situation',
        label: t('rdd.situation'),
        options: choicesOf(t, 'rdd.situation', ['happy', 'neutral', 'unhappy']),
        value: 'neutral',
      },
      partyField(table, t, undefined, isPerson(table)),
    ],
  }
}

export function readStars(t: Translator, character: Character): Action {
  return {
    id: 'readStars',
    pane: 'sheet',
    label: t('rdd.readStars'),
    help: t('rdd.readStars.help'),
    rule: 'RDD-15',
    submit: t('option.roll'),
    args: { who: character.id },
    fields: [{ kind: 'number', name: 'daysAhead', label: t('modifier.daysAhead'), value: 0, min: 0, max: 28 }],
  }
}

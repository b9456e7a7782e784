import type { Id } from '../../../../engine/state.ts'
import type { Translator } from '../../../../engine/words/translate.ts'
import type { Aptitude } from '../../../../games/reve-de-dragon/checks/aptitudes.ts'
import type { Check } from '../../../../games/reve-de-dragon/checks/checks.ts'
import { plainCheck, type Terms } from '../../../../games/reve-de-dragon/checks/plain-check.ts'
import { performanceList } from '../../../../games/reve-de-dragon/checks/tasks.ts'
import type { Character } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import type { Skill } from '../../../../games/reve-de-dragon/sheet/skills.ts'
import { type Action, choicesOf, entryChoices, type Field, type Values } from '../../../core/actions.ts'
import { unlessRefused } from '../../../core/odds.ts'
import {
  adjustmentField,
  aptitudeFields,
  circumstancesField,
  difficultyField,
  isPerson,
  living,
  moraleField,
  partyField,
  whoField,
} from '../fields.ts'
import type { Table } from '../table.ts'
import { CheckOdds, EachOdds } from './odds.tsx'

export function checkFor(table: Table, character: Character | undefined, values: Values): Check | undefined {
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

/** What a whole party is most often asked, each one tap away. */
const usualSkills: Skill[] = ['vigilance', 'stealth', 'climbing', 'jumping', 'running', 'swimming']

export function groupCheck(table: Table, t: Translator): Action {
  const termsOf = ({ usual, ...values }: Values): Values => (usual ? { ...values, skill: usual } : values)
  const usual: Field = {
    kind: 'choice',
    name: 'usual',
    label: t('rdd.groupCheck.usual'),
    options: choicesOf(t, 'skill', usualSkills),
    value: 'vigilance',
    none: t('rdd.groupCheck.other'),
  }
  return {
    id: 'groupCheck',
    pane: 'roster',
    gm: true,
    label: t('rdd.groupCheck'),
    rule: 'RDD-01',
    submit: t('rdd.groupCheck.call'),
    command: (values) => ({ type: 'groupCheck', args: termsOf(values) }),
    fields: (values) => [
      usual,
      ...aptitudeFields(table, t, undefined, { skill: 'vigilance' }).filter(
        ({ name }) => name !== 'skill' || !values.usual,
      ),
      difficultyField(t),
      partyField(table, t),
      circumstancesField(t),
      ...gmFlags(t),
    ],
    preview: (values) => (
      <EachOdds checks={(values.party as Id[]).map((id) => checkFor(table, table.character(id), termsOf(values)))} />
    ),
  }
}

export function opposedCheck(table: Table, t: Translator, character: Character | undefined): Action {
  const side = (values: Values, name: string, prefix: string): Field[] => [
    ...aptitudeFields(table, t, table.character(values[name] as string), { score: 'strength', prefix }),
    adjustmentField(`${prefix}difficulty`, t('modifier.difficulty')),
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
      whoField(table, t('rdd.against'), living(table).find(({ value }) => value !== character?.id)?.value, 'target'),
      ...side(values, 'target', 'against.'),
    ],
    preview(values) {
      const against = {
        score: values['against.score'],
        skill: values['against.skill'],
        difficulty: values['against.difficulty'] ?? 0,
      }
      const mine = checkFor(table, table.character(values.who as Id), values)
      return <EachOdds checks={[mine, checkFor(table, table.character(values.target as Id), against)]} />
    },
  }
}

export function perform(table: Table, t: Translator, character: Character): Action {
  const works = entryChoices(t, table, performanceList)
  const termsOf = ({ work, ...values }: Values): Values => {
    const listed = performanceList.get(table, String(work))
    if (!listed) return { ...values, title: String(values.title ?? '').trim() || undefined }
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
    { kind: 'text', name: 'title', label: t('rdd.perform.title') },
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

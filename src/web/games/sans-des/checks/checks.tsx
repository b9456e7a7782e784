import type { ReactNode } from 'react'
import { sum } from '../../../../engine/play.ts'
import type { Id } from '../../../../engine/state.ts'
import { signed, type Translator } from '../../../../engine/words/translate.ts'
import { ruleOfTest, type Test, testOf, workingOf } from '../../../../games/sans-des/checks/checks.ts'
import { difficulties, skills } from '../../../../games/sans-des/content.ts'
import { isStanding } from '../../../../games/sans-des/health/vitals.ts'
import {
  type Characteristic,
  characteristics,
  knowledgeFields,
  peasant,
} from '../../../../games/sans-des/sheet/characteristics.ts'
import { profileOf, testTerms } from '../../../../games/sans-des/sheet/profile.ts'
import { type Character, insightOutcomes } from '../../../../games/sans-des/sheet/sheet.ts'
import { type Action, choicesOf, entryChoices, type Field, type Values } from '../../../core/actions.ts'
import { Chip } from '../../../parts/layout.tsx'
import { awake, modifierField, partyField, targetField } from '../fields.ts'
import { Scales } from '../sheet/tracks.tsx'
import type { Table } from '../table.ts'

type Subject = Partial<Pick<Test, 'characteristic' | 'field' | 'skill'>>

function characteristicField(t: Translator): Field {
  const options = choicesOf(t, 'score', characteristics)
  return { kind: 'choice', name: 'characteristic', label: t('san.characteristic'), options, spread: true }
}

/** Each benchmark has its own number field, so that picking one replaces whatever was typed. */
const difficultyName = ({ benchmark }: Values): string => `difficulty/${benchmark}`

function testFields(table: Table, t: Translator, subject: Subject, values: Values): Field[] {
  const fields: Field[] = subject.characteristic ? [] : [characteristicField(t)]
  if ((subject.characteristic ?? values.characteristic) === 'knowledge') {
    const options = choicesOf(t, 'knowledge', knowledgeFields)
    fields.push({
      kind: 'choice',
      name: 'field',
      label: t('san.field'),
      options,
      none: t('ui.none'),
      value: subject.field,
    })
  }
  const known = entryChoices(t, table, skills).filter(
    ({ value }) => skills.get(table, value)?.characteristic === (subject.characteristic ?? values.characteristic),
  )
  if (known.length > 0)
    fields.push({
      kind: 'choice',
      name: 'skill',
      label: t('san.skill'),
      options: known,
      none: t('ui.none'),
      value: subject.skill,
    })
  const options = difficulties
    .offered(table)
    .sort(([, a], [, b]) => a.value - b.value)
    .map(([id, { value }]) => ({ value: id, label: `${t(difficulties.label(table, id))}\u00a0(${value})` }))
  if (options.length > 0)
    fields.push({ kind: 'choice', name: 'benchmark', label: t('san.benchmark'), options, value: 'ordinary' })
  const value = difficulties.get(table, String(values.benchmark))?.value ?? peasant
  fields.push({ kind: 'number', name: difficultyName(values), label: t('san.difficulty'), value, min: 0, max: 1000 })
  fields.push(modifierField(t))
  return table.isGm ? [...fields, { kind: 'flag', name: 'secret', label: t('san.secret') }] : fields
}

function testFrom(subject: Subject, values: Values): Test {
  const { characteristic = subject.characteristic, field, skill, modifier, secret } = values
  const difficulty = Number(values[difficultyName(values)] ?? 0)
  return { characteristic, field, skill, modifier, secret, difficulty } as Test
}

const verdictOf = (t: Translator, { success, margin }: { success: boolean; margin: number }): string =>
  t('san.verdict', { success, margin: signed(margin) })

export function testAction(table: Table, t: Translator, character: Character, subject: Subject = {}): Action {
  const { characteristic } = subject
  return {
    id: 'test',
    pane: 'sheet',
    label: characteristic ? t('san.testOf', { what: t(`score.${characteristic}`) }) : t('san.test'),
    rule: ruleOfTest(characteristic ?? 'strength'),
    submit: t('san.compare'),
    fields: (values) => testFields(table, t, subject, values),
    command: (values) => ({ type: 'test', args: { who: character.id, ...testFrom(subject, values) } }),
    preview(values) {
      const test = testFrom(subject, values)
      const comparison = testOf(table, character, test)
      const [ours, theirs] = [
        { label: t(`score.${test.characteristic}`), value: sum(comparison.terms) },
        { label: t('san.difficulty'), value: test.difficulty },
      ]
      return (
        <Scales sides={[ours, theirs]} verdict={verdictOf(t, comparison)} tone={comparison.success ? 'good' : 'dire'}>
          {(comparison.terms.length > 1 || comparison.strict) && t(workingOf(comparison))}
        </Scales>
      )
    },
  }
}

export function groupTest(table: Table, t: Translator): Action {
  const result = (character: Character, test: Test): ReactNode => {
    const comparison = testOf(table, character, test)
    return (
      <li key={character.id}>
        <span>{character.name}</span>
        <Chip tone={comparison.success ? 'good' : 'dire'}>{verdictOf(t, comparison)}</Chip>
      </li>
    )
  }
  return {
    id: 'groupTest',
    pane: 'roster',
    gm: true,
    label: t('san.groupTest'),
    rule: 'SAN-04',
    submit: t('san.compare'),
    fields: (values) => [partyField(t, awake(table)), ...testFields(table, t, {}, values)],
    command: (values) => ({ type: 'groupTest', args: { party: values.party, ...testFrom({}, values) } }),
    preview: (values) => (
      <ul className="lines">
        {table.characters
          .filter((character) => (values.party as Id[]).includes(character.id) && isStanding(character))
          .map((character) => result(character, testFrom({}, values)))}
      </ul>
    ),
  }
}

export function contestAction(table: Table, t: Translator, character: Character): Action {
  const others = awake(table).filter(({ id }) => id !== character.id)
  const opponent = others.find(({ role }) => (role === 'foe') !== (character.role === 'foe'))
  return {
    id: 'contest',
    pane: table.fightOf(character.id) ? 'fight' : 'sheet',
    label: t('san.contest', { name: character.name }),
    rule: 'SAN-03',
    submit: t('san.compare'),
    args: { who: character.id },
    fields: [targetField(t, others, opponent?.id), characteristicField(t), ...(table.isGm ? [modifierField(t)] : [])],
    preview({ target, characteristic, modifier = 0 }) {
      const [seen, other] = [table.characterView(target as Id), table.character(target as Id)]
      if (!seen) return null
      const score = (each: Character): number =>
        sum(testTerms(profileOf(table, each), characteristic as Characteristic))
      const ours = { label: character.name, value: score(character) + Number(modifier) }
      const theirs = { label: seen.name, value: other && score(other) }
      if (theirs.value === undefined)
        return <Scales sides={[ours, theirs]} verdict={t('san.unknownScore')} tone="plain" />
      const lead = ours.value - theirs.value
      const verdict =
        lead === 0
          ? t('event.deadlock')
          : t('san.leads', { name: (lead > 0 ? ours : theirs).label, margin: Math.abs(lead) })
      return <Scales sides={[ours, theirs]} verdict={verdict} tone={lead > 0 ? 'good' : lead < 0 ? 'dire' : 'plain'} />
    },
  }
}

export function insightAction(t: Translator, { id, characteristics }: Character): Action {
  return {
    id: 'insight',
    pane: 'sheet',
    gm: true,
    label: t('field.insights'),
    help: t('san.insight.help', { intelligence: characteristics.intelligence }),
    rule: 'SAN-13',
    submit: t('san.record'),
    args: { who: id },
    fields: [
      {
        kind: 'choice',
        name: 'outcome',
        label: t('san.insight.outcome'),
        options: choicesOf(t, 'san.insight', insightOutcomes),
      },
      { kind: 'text', name: 'note', label: t('san.insight.note'), value: '' },
    ],
  }
}

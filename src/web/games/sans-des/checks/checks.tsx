import type { ReactNode } from 'react'
import { sum } from '../../../../engine/play.ts'
import type { Id } from '../../../../engine/state.ts'
import { signed } from '../../../../engine/words/translate.ts'
import { ruleOfTest, type Test, testOf, workingOf } from '../../../../games/sans-des/checks/checks.ts'
import { difficulties, skills } from '../../../../games/sans-des/content/tables.ts'
import { isStanding } from '../../../../games/sans-des/health/vitals.ts'
import { baseScore, characteristics, knowledgeFields } from '../../../../games/sans-des/sheet/characteristics.ts'
import { profileOf, testTerms } from '../../../../games/sans-des/sheet/profile.ts'
import { type Character, insightOutcomes } from '../../../../games/sans-des/sheet/sheet.ts'
import { choicesOf, entriesWhere, type Field, type FieldList, field } from '../../../core/forms/fields.ts'
import { able } from '../../../core/people.ts'
import { useEditing } from '../../../parts/forms/editing.tsx'
import { Chip } from '../../../parts/layout.tsx'
import { circumstancesField, enemyAmong, playersField, targetField } from '../fields.ts'
import { SideBySide } from '../sheet/tracks.tsx'
import type { Action, Table } from '../table.ts'
import { useGame } from '../table.ts'
import type { Translator } from '../words.ts'

type Subject = Partial<Pick<Test, 'characteristic' | 'field' | 'skill'>>

function characteristicField(t: Translator): Field<'characteristic'> {
  const options = choicesOf(t, 'score', characteristics)
  return field.choice('characteristic', t('san.characteristic'), options, { spread: true })
}

/** Each benchmark has its own number field, so that picking one replaces whatever was typed. */
type TestForm = Subject & {
  benchmark?: Id
  modifier?: number
  secret?: boolean
  [difficulty: `difficulty/${string}`]: number | undefined
}

const difficultyName = ({ benchmark }: TestForm): `difficulty/${string}` => `difficulty/${benchmark}`

function testFields(table: Table, t: Translator, subject: Subject, values: TestForm): FieldList<keyof TestForm> {
  const tested = subject.characteristic ?? values.characteristic
  const known = entriesWhere(t, table, skills, ({ characteristic }) => characteristic === tested)
  const benchmarks = difficulties
    .offered(table)
    .sort(([, a], [, b]) => a.value - b.value)
    .map(([id, { value }]) => ({ value: id, label: `${t(difficulties.label(table, id))}\u00a0(${value})` }))
  const value = difficulties.get(table, String(values.benchmark))?.value ?? baseScore
  const none = t('ui.none')
  return [
    !subject.characteristic && characteristicField(t),
    tested === 'knowledge' &&
      field.choice('field', t('san.field'), choicesOf(t, 'knowledge', knowledgeFields), { none, value: subject.field }),
    known.length > 0 && field.choice('skill', t('san.skill'), known, { none, value: subject.skill }),
    benchmarks.length > 0 && field.choice('benchmark', t('san.benchmark'), benchmarks, { value: 'ordinary' }),
    field.number(difficultyName(values), t('san.difficulty'), { value, min: 0, max: 1000 }),
    circumstancesField(t),
    table.isGm && field.flag('secret', t('san.secret')),
  ]
}

function testFrom(subject: Subject, values: TestForm): Test & Pick<TestForm, 'secret'> {
  const { characteristic = subject.characteristic ?? 'strength', field, skill, modifier, secret } = values
  const difficulty = Number(values[difficultyName(values)] ?? 0)
  return { characteristic, field, skill, modifier, secret, difficulty }
}

const verdictOf = (t: Translator, { success, margin }: { success: boolean; margin: number }): string =>
  t('san.verdict', { success, margin: signed(margin) })

export function useMayTest(character: Character): boolean {
  const table = useGame()
  return !useEditing().isEditing && table.controls(character.id) && isStanding(character)
}

export function testAction(table: Table, t: Translator, character: Character, subject: Subject = {}): Action<TestForm> {
  const { characteristic } = subject
  return {
    pane: 'sheet',
    label: characteristic ? t('san.testOf', { what: t(`score.${characteristic}`) }) : t('san.test'),
    rule: ruleOfTest(characteristic ?? 'strength'),
    submit: t('san.compare'),
    fields: (values) => testFields(table, t, subject, values),
    command: (values, send) => send('test', { who: character.id, ...testFrom(subject, values) }),
    preview(values) {
      const test = testFrom(subject, values)
      const comparison = testOf(table, character, test)
      const ours = { label: t(`score.${test.characteristic}`), value: sum(comparison.terms) }
      const theirs = { label: t('san.difficulty'), value: test.difficulty }
      return (
        <SideBySide
          sides={[ours, theirs]}
          verdict={verdictOf(t, comparison)}
          tone={comparison.success ? 'good' : 'dire'}
        >
          {(comparison.terms.length > 1 || comparison.strict) && t(workingOf(comparison))}
        </SideBySide>
      )
    },
  }
}

export function groupTest(table: Table, t: Translator): Action<TestForm & { party: Id[] }> {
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
    pane: 'roster',
    gm: true,
    label: t('san.groupTest'),
    rule: 'SAN-04',
    submit: t('san.compare'),
    fields: (values) => [playersField(table, t, able(table)), ...testFields(table, t, {}, values)],
    command: (values, send) => send('groupTest', { party: values.party, ...testFrom({}, values) }),
    preview: (values) => (
      <ul className="lines">
        {table.characters
          .filter((character) => values.party.includes(character.id) && isStanding(character))
          .map((character) => result(character, testFrom({}, values)))}
      </ul>
    ),
  }
}

export function contestAction(table: Table, t: Translator, character: Character): Action {
  const others = able(table, ({ id }) => id !== character.id)

  return {
    id: 'contest',
    pane: table.fightOf(character.id) ? 'fight' : 'sheet',
    label: t('san.contest', { name: character.name }),
    rule: 'SAN-03',
    submit: t('san.compare'),
    args: { who: character.id },
    disabled: others.length === 0 && t('san.why.nobody'),
    fields: [
      targetField(t, others, enemyAmong(table, others, character) ?? others[0]?.value),
      characteristicField(t),
      table.isGm && circumstancesField(t),
    ],
    preview({ target, characteristic, modifier = 0 }) {
      const [seen, other] = [table.characterView(target), table.character(target)]
      if (!seen || !characteristic) return null
      const score = (each: Character): number => sum(testTerms(profileOf(table, each), characteristic))
      const ours = { label: character.name, value: score(character) + modifier }
      const theirs = { label: seen.name, value: other && score(other) }
      if (theirs.value === undefined)
        return <SideBySide sides={[ours, theirs]} verdict={t('san.unknownScore')} tone="plain" />
      const lead = ours.value - theirs.value
      const verdict =
        lead === 0
          ? t('event.deadlock')
          : t('san.leads', { name: (lead > 0 ? ours : theirs).label, margin: Math.abs(lead) })
      return (
        <SideBySide sides={[ours, theirs]} verdict={verdict} tone={lead > 0 ? 'good' : lead < 0 ? 'dire' : 'plain'} />
      )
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
      field.choice('outcome', t('san.insight.outcome'), choicesOf(t, 'san.insight', insightOutcomes)),
      field.text('note', t('san.insight.note'), { value: '', required: true }),
    ],
  }
}

import type { ReactNode } from 'react'
import { own } from '../../../../engine/data.ts'
import { signed } from '../../../../engine/words/translate.ts'
import { maxPoints } from '../../../../games/sans-des/content/fields.ts'
import { skills } from '../../../../games/sans-des/content/tables.ts'
import { characteristics, highestScore } from '../../../../games/sans-des/sheet/characteristics.ts'
import type { Character } from '../../../../games/sans-des/sheet/sheet.ts'
import { entryChoices, field } from '../../../core/forms/fields.ts'
import { living } from '../../../core/people.ts'
import { useEditing, Value } from '../../../parts/forms/editing.tsx'
import { ActionButton, useAct } from '../../../parts/forms/form.tsx'
import { Block, Stat } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { testAction, useMayTest } from '../checks/checks.tsx'
import { playersField } from '../fields.ts'
import { type Action, type Table, useGame } from '../table.ts'
import { type Translator, useT } from '../words.ts'

export function grantAction(table: Table, t: Translator): Action {
  return {
    id: 'grantPoints',
    pane: 'time',
    gm: true,
    label: t('san.grant'),
    help: t('san.grant.help'),
    rule: 'SAN-21',
    fields: [
      playersField(table, t, living(table)),
      field.number('amount', t('san.points'), { value: 1, min: 1, max: maxPoints }),
    ],
  }
}

function spendAction(t: Translator, { id, characteristics: scores }: Character): Action {
  const options = characteristics
    .filter((each) => scores[each] < highestScore)
    .map((value) => ({ value, label: `${t(`score.${value}`)} ${scores[value]}\u00a0→\u00a0${scores[value] + 1}` }))
  return {
    id: 'spendPoint',
    pane: 'experience',
    label: t('san.spend'),
    rule: 'SAN-21',
    args: { who: id },
    fields: [field.choice('characteristic', t('san.characteristic'), options, { spread: true })],
  }
}

export function Experience({ character }: { character: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  const { id, experience, dead } = character
  if (useEditing().isEditing) {
    return (
      <div className="stats">
        <Stat label={t('field.experience')}>
          <Value path={['experience']} value={experience} label={t('field.experience')} min={0} max={maxPoints} />
        </Stat>
      </div>
    )
  }
  if (experience === 0) return null
  return (
    <div className="row">
      <RuleLink rule="SAN-21">{t('san.toSpend', { count: experience })}</RuleLink>
      {table.controls(id) && !dead && !table.fightOf(id) && <ActionButton small action={spendAction(t, character)} />}
    </div>
  )
}

/** Only in a campaign whose GM has defined some. */
export function Skills({ character }: { character: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  const act = useAct()
  const mayTest = useMayTest(character)
  const listed = entryChoices(t, table, skills, Object.keys(character.skills))
  if (listed.length === 0) return null
  return (
    <Block title={t('field.skills')}>
      <div>
        {listed.map(({ value: skill, label }) => {
          const bonus = own(character.skills, skill) ?? 0
          const characteristic = skills.get(table, skill)?.characteristic
          const test = (): unknown => act(testAction(table, t, character, { characteristic, skill }))
          return (
            <Stat key={skill} label={label} onClick={mayTest && characteristic ? test : undefined}>
              <Value path={['skills', skill]} value={bonus} label={label} min={-highestScore} max={highestScore} signed>
                {characteristic && <small>{t(`score.${characteristic}`)}</small>} {signed(bonus)}
              </Value>
            </Stat>
          )
        })}
      </div>
    </Block>
  )
}

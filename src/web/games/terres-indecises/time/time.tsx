import type { ReactNode } from 'react'
import { inParty } from '../../../../engine/rules/roles.ts'
import { activities } from '../../../../games/terres-indecises/sheet/sheet.ts'
import { choicesOf } from '../../../core/forms/fields.ts'
import { Choices } from '../../../parts/forms/inputs.tsx'
import { Block } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { useGame } from '../table.ts'
import { useT } from '../words.ts'

/** IND-17, IND-44: what each does while time passes. */
export function Time(): ReactNode {
  const t = useT()
  const { characters, send } = useGame()
  const living = characters
    .filter(({ dead, figureless }) => !dead && !figureless)
    .sort((a, b) => Number(inParty(b)) - Number(inParty(a)))
  return (
    <Block title={t('field.activity')} aside={<RuleLink rule="IND-44" />}>
      <p className="hint">{t('ind.time.help')}</p>
      <ul className="lines">
        {living.map(({ id, name, activity }) => (
          <li key={id}>
            <strong>{name}</strong>
            <Choices
              unlabelled
              label={name}
              options={choicesOf(t, 'activity', activities)}
              value={activity}
              onChange={(value) => send('editCharacter', { who: id, edits: [{ path: ['activity'], value }] })}
            />
          </li>
        ))}
      </ul>
    </Block>
  )
}

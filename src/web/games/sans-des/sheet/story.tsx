import { Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Character } from '../../../../games/sans-des/sheet/sheet.ts'
import { Button } from '../../../parts/button.tsx'
import { useEditing, Value } from '../../../parts/forms/editing.tsx'
import { TextInput } from '../../../parts/forms/inputs.tsx'
import { Block, Chip, Stat } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { useT } from '../words.ts'

export function BackgroundInput(props: { value: string; onChange(value: string): void }): ReactNode {
  return <TextInput long label={useT()('san.story')} maxLength={10_000} {...props} />
}

export function Background({ character: { people, background } }: { character: Character }): ReactNode {
  const t = useT()
  const { isEditing, drafted, draft } = useEditing()
  const path = ['background']
  if (!isEditing && !people && !background) return null
  return (
    <Block title={t('field.background')}>
      {(isEditing || people) && (
        <Stat label={t('field.people')}>
          <Value path={['people']} value={people} label={t('field.people')} />
        </Stat>
      )}
      {isEditing ? (
        <BackgroundInput
          value={String(drafted(path)?.value ?? background)}
          onChange={(value) => draft({ path, value })}
        />
      ) : (
        <p className="prose">{background}</p>
      )}
    </Block>
  )
}

export function Insights({ character }: { character: Character }): ReactNode {
  const t = useT()
  const { isEditing, mayEdit, apply } = useEditing()
  const insights = Object.entries(character.insights)
  if (insights.length === 0) return null
  return (
    <Block title={t('field.insights')} aside={<RuleLink rule="SAN-13" />}>
      <ul className="lines">
        {insights.map(([id, { outcome, note }]) => (
          <li key={id}>
            <span>{note}</span>
            <Chip tone={outcome === 'aid' ? 'good' : 'dire'}>{t(`san.insight.${outcome}`)}</Chip>
            {isEditing && mayEdit(['insights']) && (
              <Button
                small
                icon={Trash2}
                label={t('ui.removeNamed', { name: note })}
                onClick={() => apply({ path: ['insights', id] })}
              />
            )}
          </li>
        ))}
      </ul>
    </Block>
  )
}

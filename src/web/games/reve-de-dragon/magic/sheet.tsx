import type { ReactNode } from 'react'
import { own } from '../../../../engine/data.ts'
import { spellName, spellOf } from '../../../../games/reve-de-dragon/magic/spells/spells.ts'
import { paths, spellSchema } from '../../../../games/reve-de-dragon/magic/state.ts'
import type { Person } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { capitalised } from '../../../core/text.ts'
import { useEditing } from '../../../parts/forms/editing.tsx'
import { ThingButton } from '../../../parts/forms/thing.tsx'
import { Block } from '../../../parts/layout.tsx'
import { RemoveButton } from '../../../parts/remove-button.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { Described, ValueStat } from '../sheet/parts.tsx'
import { useGame } from '../table.ts'
import { useT } from '../words.ts'
import { Effect, isBrief } from './spells/effect.tsx'
import { spellTerms } from './spells/terms.ts'

const spellForm = { schema: spellSchema, prefix: 'field' }

export function KnownSpells({ person }: { person: Person }): ReactNode {
  const t = useT()
  const table = useGame()
  const { isEditing, apply } = useEditing()
  const repression = capitalised(t('field.repression'))
  return (
    <Block chapter="spells" title={t('field.spells')} aside={<RuleLink rule="RDD-61" />}>
      <ul className="lines">
        {Object.entries(person.spells).map(([id, known]) => {
          const spell = spellOf(table, person, id)
          const name = t(spellName(table, person, id))
          const text = spell?.effect || (own(table.content.spell, id)?.description ?? '')
          return (
            <li key={id}>
              <Described
                name={name}
                details={spell && [spellTerms(table, t, spell), isBrief(text) && text].filter(Boolean).join(' · ')}
              />
              {known.own && <ThingButton {...spellForm} title={name} path={['spells', id, 'own']} value={known.own} />}
              {isEditing && table.isGm && <RemoveButton name={name} onClick={() => apply({ path: ['spells', id] })} />}
              {!isBrief(text) && <Effect text={text} />}
            </li>
          )
        })}
      </ul>
      <div className="stats wide">
        <ValueStat path={['halfDream', 'repression']} value={person.halfDream.repression} label={repression} min={0} />
        {paths
          .filter((path) => isEditing || person.spellXp[path])
          .map((path) => {
            const label = `${t('field.spellXp')}, ${t(`skill.${path}`)}`
            return (
              <ValueStat key={path} path={['spellXp', path]} value={person.spellXp[path] ?? 0} label={label} min={0} />
            )
          })}
      </div>
    </Block>
  )
}

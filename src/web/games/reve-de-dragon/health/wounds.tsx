import { Pencil } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Id } from '../../../../engine/state.ts'
import { signed } from '../../../../engine/words/translate.ts'
import { gravity } from '../../../../games/reve-de-dragon/health/care.ts'
import type { Character, Wound } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { useEditing } from '../../../parts/forms/editing.tsx'
import { ActionButton } from '../../../parts/forms/form.tsx'
import { ThingButton } from '../../../parts/forms/thing.tsx'
import { Chip } from '../../../parts/layout.tsx'
import { useGame } from '../table.ts'
import { useT } from '../words.ts'
import { healersOf } from './care-actions.tsx'
import { applyHerb } from './herbs.tsx'
import { tend } from './tend.tsx'
import { woundForm } from './wound-form.ts'

function Line({ character, id, wound }: { character: Character; id: Id; wound: Wound }): ReactNode {
  const t = useT()
  const table = useGame()
  const { isEditing } = useEditing()
  const { grade, location, firstAid, careBonus, herbBonus } = wound
  const name = t('wound.named', { grade })
  const mayTend = !isEditing && !character.dead && healersOf(table, character.id).length > 0
  const care = !firstAid ? 'firstAid' : careBonus === null && table.fights.length === 0 ? 'fullCare' : undefined
  return (
    <li>
      <div className="row">
        <strong className={grade === 'light' ? undefined : 'toned dire'}>{name}</strong>
        <small>
          {[location && t(`location.${location}`), wound.age > 0 && t('unit.day', { count: wound.age })]
            .filter(Boolean)
            .join(', ')}
        </small>
        {wound.bleedsAt !== null && <Chip tone="dire">{t('rdd.bleeds')}</Chip>}
        {!firstAid && wound.aid.points !== 0 && (
          <Chip>{t('event.taskProgress', { points: wound.aid.points, goal: gravity[grade] })}</Chip>
        )}
        {firstAid && careBonus === null && <Chip tone="good">{t('rdd.dressed')}</Chip>}
        {careBonus !== null && <Chip tone="good">{`${t('modifier.care')} ${signed(careBonus)}`}</Chip>}
        {herbBonus !== null && <Chip tone="good">{`${t('modifier.herbs')} ${signed(herbBonus)}`}</Chip>}
      </div>
      {mayTend && care && (
        <ActionButton small action={tend(table, t, care, character.id, id)}>
          {t(`roll.${care}`)}
        </ActionButton>
      )}
      {mayTend && firstAid && herbBonus === null && (
        <ActionButton small action={applyHerb(table, t, character.id, id, wound)}>
          {t('modifier.herbs')}
        </ActionButton>
      )}
      <ThingButton {...woundForm} icon={Pencil} title={name} path={['wounds', id]} value={wound} />
    </li>
  )
}

/** Each wound, gravest first, with the care that it is waiting for. */
export function Wounds({ character }: { character: Character }): ReactNode {
  const wounds = Object.entries(character.wounds).sort(([, a], [, b]) => gravity[b.grade] - gravity[a.grade])
  return (
    <ul className="lines">
      {wounds.map(([id, wound]) => (
        <Line key={id} character={character} id={id} wound={wound} />
      ))}
    </ul>
  )
}

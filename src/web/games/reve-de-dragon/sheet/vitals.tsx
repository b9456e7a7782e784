import type { ReactNode } from 'react'
import { sum } from '../../../../engine/play.ts'
import { signed } from '../../../../engine/words/translate.ts'
import { conditionOf } from '../../../../games/reve-de-dragon/checks/checks.ts'
import { isEntity, maxima } from '../../../../games/reve-de-dragon/sheet/body.ts'
import type { Look } from '../../../../games/reve-de-dragon/sheet/look.ts'
import { woundGrades } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import type { CharacterProps } from '../../../core/screens.ts'
import { Gauge } from '../../../parts/gauge.tsx'
import { Chip } from '../../../parts/layout.tsx'
import type { Types } from '../table.ts'
import { useT } from '../words.ts'

export function States({ look }: { look: Look }): ReactNode {
  const t = useT()
  if (look.coma) return <Chip tone="dire">{t('rdd.state.coma')}</Chip>
  if (look.state !== 'up')
    return <Chip tone={look.state === 'asleep' ? 'plain' : 'dire'}>{t(`rdd.state.${look.state}`)}</Chip>
  if (look.surprise === 'total' && look.halfSurprises.length < 2)
    return <Chip tone="bad">{t('rdd.surprise.total')}</Chip>
  return look.halfSurprises.map((cause) => (
    <Chip key={cause} tone="bad">
      {t(`state.${cause}`)}
    </Chip>
  ))
}

export function Vitals({ seen: { look }, character }: CharacterProps<Types>): ReactNode {
  const t = useT()
  if (look.state === 'dead') return <States look={look} />
  const grades = woundGrades.filter((grade) => look.wounds[grade] > 0).reverse()
  const condition = character ? sum(conditionOf(character)) : 0
  return (
    <>
      {character && !isEntity(character) && (
        <Gauge small label={t('field.life')} value={character.life} max={maxima(character).life} />
      )}
      {character && !(character.kind === 'creature' && character.nature === 'disembodied') && (
        <Gauge small label={t('rdd.endurance.short')} value={character.endurance} max={maxima(character).endurance} />
      )}
      {condition !== 0 && <Chip tone="bad">{t('rdd.condition.short', { value: signed(condition) })}</Chip>}
      {grades.map((grade) => (
        <Chip key={grade} tone={grade === 'light' ? 'bad' : 'dire'}>
          {t(`rdd.wounds.${grade}`, { count: look.wounds[grade] })}
        </Chip>
      ))}
      {!character && grades.length === 0 && <small>{t('event.unharmed')}</small>}
      {character?.possessed && <Chip tone="dire">{t('field.possessed')}</Chip>}
      <States look={look} />
    </>
  )
}

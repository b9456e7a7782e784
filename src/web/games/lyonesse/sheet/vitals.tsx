import type { ReactNode } from 'react'
import { armours, weapons } from '../../../../games/lyonesse/content/arms.ts'
import type { Look } from '../../../../games/lyonesse/sheet/look.ts'
import { poolMax } from '../../../../games/lyonesse/sheet/sheet.ts'
import type { CharacterProps } from '../../../core/screens.ts'
import { Gauge } from '../../../parts/gauge.tsx'
import { Chip } from '../../../parts/layout.tsx'
import { type Types, useGame } from '../table.ts'
import { useT, word } from '../words.ts'

export function States({ look: { status, wounds, burning } }: { look: Look }): ReactNode {
  const t = useT()
  return (
    <>
      {wounds > 0 && status !== 'dead' && <Chip tone="bad">{t('lyo.wounds', { count: wounds })}</Chip>}
      {status !== 'active' && <Chip tone="dire">{t(`status.${status}`)}</Chip>}
      {burning && <Chip tone="dire">{t('lyo.burning')}</Chip>}
    </>
  )
}

export function Vitals({ seen: { look }, character }: CharacterProps<Types>): ReactNode {
  const t = useT()
  const table = useGame()
  if (look.status === 'dead') return <States look={look} />
  const max = character ? poolMax(character) : 0
  const gear = [
    look.weapon ? weapons.label(table, look.weapon) : word('weapon.bareHands'),
    look.guard && weapons.label(table, look.guard),
    look.armour && armours.label(table, look.armour),
  ]
  const isWell = look.wounds === 0 && look.status === 'active'
  return (
    <>
      {character && max > 0 && <Gauge small label={t('lyo.pool.short')} value={character.pool} max={max} />}
      {isWell && <small>{gear.flatMap((each) => (each ? t(each) : [])).join(' · ')}</small>}
      <States look={look} />
      {character?.breath && <Chip tone="dire">{t('lyo.airless')}</Chip>}
    </>
  )
}

import type { ReactNode } from 'react'
import { hitPointsOf, maxHitPoints } from '../../../../games/sans-des/health/vitals.ts'
import { profileOf } from '../../../../games/sans-des/sheet/profile.ts'
import { maxMana } from '../../../../games/sans-des/sheet/sheet.ts'
import type { CharacterProps } from '../../../core/screens.ts'
import { capitalised } from '../../../core/text.ts'
import { Gauge } from '../../../parts/gauge.tsx'
import { Chip } from '../../../parts/layout.tsx'
import { isOut, type Types, useGame } from '../table.ts'
import { useT } from '../words.ts'

export function Vitals({ seen: { look }, character }: CharacterProps<Types>): ReactNode {
  const t = useT()
  const table = useGame()
  const health = t(`san.health.${look.health}`)
  if (look.health === 'dead') return <Chip tone="dire">{health}</Chip>
  const load = character ? profileOf(table, character).load : 'light'
  const ills = character ? Object.keys({ ...character.effects, ...character.conditions }).length : 0
  return (
    <>
      {character && (
        <Gauge small label={t('san.hitPoints')} value={hitPointsOf(character)} max={maxHitPoints(character)} />
      )}
      {character && Object.keys(character.spells).length > 0 && (
        <Gauge small label={t('field.mana')} value={character.mana} max={maxMana(character)} />
      )}
      {isOut(look) ? <Chip tone="dire">{health}</Chip> : !character && <small>{health}</small>}
      {look.airless && <Chip tone="dire">{t('san.airless')}</Chip>}
      {look.exhausted && <Chip tone="bad">{t('field.exhausted')}</Chip>}
      {load !== 'light' && <Chip tone="bad">{capitalised(t(`load.${load}`))}</Chip>}
      {ills > 0 && <Chip tone="bad">{t('san.effects', { count: ills })}</Chip>}
    </>
  )
}

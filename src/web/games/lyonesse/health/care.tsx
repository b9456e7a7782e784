import type { ReactNode } from 'react'
import { bestCarer, convalesce, patientEntities } from '../../../../games/lyonesse/health/prognosis.ts'
import type { Character } from '../../../../games/lyonesse/sheet/sheet.ts'
import type { Lyonesse } from '../../../../games/lyonesse/types.ts'
import type { CharacterProps } from '../../../core/screens.ts'
import { CareList } from '../../../parts/care-list.tsx'
import { Block } from '../../../parts/layout.tsx'
import { Prognosis } from '../../../parts/odds/prognosis.tsx'
import { States } from '../sheet/vitals.tsx'
import { type Types, useGame } from '../table.ts'
import { useT } from '../words.ts'
import { Health, HelpButtons } from './health.tsx'

/** Nothing for someone who needs nothing. A hazard comes before looming after-effects, and those before mere wounds. */
function urgency({ seen: { look }, character }: CharacterProps<Types>): number[] | undefined {
  if (look.burning || look.status === 'unconscious' || character?.breath) return [0]
  if (character && character.afterEffectsPending !== null) return [1]
  const needs = [
    look.status !== 'active',
    character?.afterEffectsOwed,
    character?.disarmed.main,
    Object.keys(character?.poisons ?? {}).length,
  ]
  const count = look.wounds + needs.filter(Boolean).length
  return count > 0 ? [2, -count] : undefined
}

function Outlook({ patient }: { patient: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  const carer = bestCarer(table, patient, table.characters)
  const cast = carer ? [patient, carer] : [patient]
  return (
    <Prognosis<Lyonesse>
      key={JSON.stringify([cast, table.clock.now])}
      entities={patientEntities(table.entities, cast)}
      fate={(play, isCaredFor) => convalesce(play, patient.id, isCaredFor ? carer?.id : undefined)}
      caption={`${carer ? t('lyo.prognosis.carer', { name: carer.name }) : t('lyo.noCarer')} ${t('lyo.prognosis.help')}`}
    />
  )
}

function Patient({ seen, character }: CharacterProps<Types>): ReactNode {
  return (
    <Block title={seen.name} aside={!character && <States look={seen.look} />}>
      {character ? <Health character={character} /> : <HelpButtons who={seen.id} />}
      {character && seen.look.wounds > 0 && <Outlook patient={character} />}
    </Block>
  )
}

export function Care(): ReactNode {
  const t = useT()
  return <CareList urgency={urgency} Patient={Patient} empty={t('lyo.nobodyHurt')} />
}

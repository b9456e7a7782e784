import { HeartPulse } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Look } from '../../../../games/lyonesse/gear/hands.ts'
import { bestCarer, convalesce, ward } from '../../../../games/lyonesse/health/prognosis.ts'
import type { Character } from '../../../../games/lyonesse/sheet/sheet.ts'
import type { Lyonesse } from '../../../../games/lyonesse/types.ts'
import type { CharacterView } from '../../../../table/protocol.ts'
import { useT } from '../../../core/wording.tsx'
import { Block, Empty } from '../../../parts/layout.tsx'
import { Prognosis } from '../../../parts/odds/prognosis.tsx'
import { States } from '../sheet/vitals.tsx'
import { useGame } from '../table.ts'
import { BlindHelp, Health } from './health.tsx'

/** 0 for someone who needs nothing. A hazard comes before looming after-effects, and those before mere wounds. */
function urgency({ look }: CharacterView<Look>, character: Character | undefined): number {
  if (look.status === 'dead') return 0
  if (look.burning || look.status === 'unconscious' || character?.breath) return 1000
  if (character && character.afterEffectsPending !== null) return 500
  const needs = [
    look.status !== 'active',
    character?.afterEffectsOwed,
    character?.disarmed.main,
    Object.keys(character?.poisons ?? {}).length,
  ]
  return look.wounds + needs.filter(Boolean).length
}

function Outlook({ patient }: { patient: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  const carer = bestCarer(table, patient, table.characters)
  const cast = carer ? [patient, carer] : [patient]
  return (
    <Prognosis<Lyonesse>
      key={JSON.stringify([cast, table.clock.now])}
      entities={ward(table.entities, cast)}
      fate={(play, isCaredFor) => convalesce(play, patient.id, isCaredFor ? carer?.id : undefined)}
      caption={`${carer ? t('lyo.prognosis.carer', { name: carer.name }) : t('lyo.noCarer')} ${t('lyo.prognosis.help')}`}
    />
  )
}

export function Care(): ReactNode {
  const t = useT()
  const table = useGame()
  const patients = table.roster
    .map((seen) => ({ seen, character: table.character(seen.id) }))
    .map((each) => ({ ...each, need: urgency(each.seen, each.character), isFoe: Number(each.seen.role === 'foe') }))
    .filter(({ need }) => need > 0)
    .sort((a, b) => a.isFoe - b.isFoe || b.need - a.need)
  if (patients.length === 0) return <Empty icon={HeartPulse} text={t('lyo.nobodyHurt')} />
  return patients.map(({ seen, character }) => (
    <Block key={seen.id} title={seen.name} aside={!character && <States look={seen.look} />}>
      {character ? <Health character={character} /> : <BlindHelp who={seen.id} />}
      {character && seen.look.wounds > 0 && <Outlook patient={character} />}
    </Block>
  ))
}

import { HeartPulse } from 'lucide-react'
import type { ReactNode } from 'react'
import { best } from '../../../../engine/data.ts'
import { entitiesOf } from '../../../../engine/entities.ts'
import { convalescence } from '../../../../games/redon/health/prognosis.ts'
import { bleedingWound } from '../../../../games/redon/health/vitals.ts'
import { isConscious, type Look } from '../../../../games/redon/sheet/look.ts'
import { type Character, temporaryTotal } from '../../../../games/redon/sheet/sheet.ts'
import type { Redon } from '../../../../games/redon/types.ts'
import type { CharacterView } from '../../../../table/protocol.ts'
import { useT } from '../../../core/wording.tsx'
import { ActionButton } from '../../../parts/forms/form.tsx'
import { Block, Empty } from '../../../parts/layout.tsx'
import { Prognosis } from '../../../parts/odds/prognosis.tsx'
import { LifeTrack, Vitals } from '../sheet/vitals.tsx'
import { useGame, weatherOf } from '../table.ts'
import { balsamonAction, careAction, healerRank } from './care-actions.tsx'
import { Troubles } from './health.tsx'

/** The seconds he has left, if something is killing him; after those, the worst hurt. Nothing for the unhurt. */
function urgency({ look }: CharacterView<Look>, character: Character | undefined, now: number): number | undefined {
  if (look.health === 'dead') return undefined
  if (!character) return look.health === 'unhurt' ? undefined : 1e9
  const wounds = Object.values(character.wounds)
  const deadlines = [character.diesAt, ...wounds.flatMap(({ bleedsAt, killsAt }) => [bleedsAt, killsAt])].filter(
    (time) => time !== null,
  )
  if (deadlines.length > 0) return Math.min(...deadlines) - now
  const share = (character.life - temporaryTotal(character)) / character.baseLife
  const ails = [character.wounds, character.arrows, character.afflictions].some((each) => Object.keys(each).length > 0)
  return share < 1 || ails || character.unconscious ? 1e8 + share : undefined
}

/** Nursed by the most skilled of his own side, if anyone is fit to. */
function Convalescence({ patient }: { patient: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  const friends = table.characters.filter(
    (each) => (each.role === 'foe') === (patient.role === 'foe') && isConscious(each),
  )
  const healer = best(friends, (each) => healerRank(each, patient.id)) ?? patient
  return (
    <Prognosis<Redon>
      key={JSON.stringify([patient, healer.id])}
      entities={entitiesOf(table, { world: weatherOf(table), characters: [patient, healer] })}
      fate={(play, isCaredFor) => convalescence(play, patient.id, isCaredFor ? healer.id : undefined)}
      caption={t(isConscious(healer) ? 'red.prognosis' : 'red.prognosis.alone', { name: healer.name })}
    />
  )
}

function Patient({ seen }: { seen: CharacterView<Look> }): ReactNode {
  const t = useT()
  const table = useGame()
  const character = table.character(seen.id)
  // First aid takes five minutes, in which he would bleed to death.
  const aid = !(character && bleedingWound(character)) && careAction({ table, t }, seen.id)
  const aside = (
    <>
      {aid && <ActionButton small action={aid} />}
      {character && table.isGm && <ActionButton small look="quiet" action={balsamonAction({ table, t, character })} />}
    </>
  )
  return (
    <Block title={seen.name} aside={aside}>
      {character ? (
        <LifeTrack character={character} />
      ) : (
        <div className="vitals">
          <Vitals seen={seen} character={undefined} />
        </div>
      )}
      {character && <Troubles character={character} />}
      {character && <Convalescence patient={character} />}
    </Block>
  )
}

export function Care(): ReactNode {
  const t = useT()
  const table = useGame()
  const patients = table.roster
    .flatMap((seen) => {
      const rank = urgency(seen, table.character(seen.id), table.clock.now)
      return rank === undefined ? [] : [{ seen, rank: rank + (seen.role === 'foe' ? 1e10 : 0) }]
    })
    .sort((a, b) => a.rank - b.rank)
  if (patients.length === 0) return <Empty icon={HeartPulse} text={t('red.nobodyHurt')} />
  return patients.map(({ seen }) => <Patient key={seen.id} seen={seen} />)
}

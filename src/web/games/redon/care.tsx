import { HeartPulse } from 'lucide-react'
import type { ReactNode } from 'react'
import { best } from '../../../engine/data.ts'
import { playable } from '../../../games/redon/fight/odds.ts'
import { isConscious, type Look } from '../../../games/redon/look.ts'
import { convalescence } from '../../../games/redon/prognosis.ts'
import type { Redon } from '../../../games/redon/shape.ts'
import { type Character, temporaryTotal } from '../../../games/redon/sheet.ts'
import { bleedingWound } from '../../../games/redon/vitals.ts'
import type { Figure } from '../../../table/protocol.ts'
import { useT } from '../../core/wording.tsx'
import { ActionButton } from '../../parts/form.tsx'
import { Block, Empty } from '../../parts/layout.tsx'
import { Prognosis } from '../../parts/prognosis.tsx'
import { balsamonAction, careAction, healerRank } from './care-actions.tsx'
import { Troubles } from './health.tsx'
import { useGame } from './table.ts'
import { LifeTrack, Vitals } from './vitals.tsx'

/** The seconds he has left, if something is killing him; after those, the worst hurt. Nothing for the unhurt. */
function urgency({ look }: Figure<Look>, character: Character | undefined, now: number): number | undefined {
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
  const kept = ['clock', 'settings', 'content', 'world', `character:${patient.id}`, `character:${healer.id}`]
  return (
    <Prognosis<Redon>
      key={JSON.stringify([patient, healer.id])}
      entities={playable(new Map(kept.map((key) => [key, table.entities.get(key)])))}
      fate={(play, isCaredFor) => convalescence(play, patient.id, isCaredFor ? healer.id : undefined)}
      caption={t(isConscious(healer) ? 'red.prognosis' : 'red.prognosis.alone', { name: healer.name })}
    />
  )
}

function Patient({ figure }: { figure: Figure<Look> }): ReactNode {
  const t = useT()
  const table = useGame()
  const character = table.character(figure.id)
  // First aid takes five minutes, in which he would bleed to death.
  const aid = !(character && bleedingWound(character)) && careAction({ table, t }, figure.id)
  const aside = (
    <>
      {aid && <ActionButton small action={aid} />}
      {character && table.isGm && <ActionButton small look="quiet" action={balsamonAction({ table, t, character })} />}
    </>
  )
  return (
    <Block title={figure.name} aside={aside}>
      {character ? (
        <LifeTrack character={character} />
      ) : (
        <div className="vitals">
          <Vitals figure={figure} character={undefined} />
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
  const patients = table.figures
    .flatMap((figure) => {
      const rank = urgency(figure, table.character(figure.id), table.clock.now)
      return rank === undefined ? [] : [{ figure, rank: rank + (figure.role === 'foe' ? 1e10 : 0) }]
    })
    .sort((a, b) => a.rank - b.rank)
  if (patients.length === 0) return <Empty icon={HeartPulse} text={t('red.nobodyHurt')} />
  return patients.map(({ figure }) => <Patient key={figure.id} figure={figure} />)
}

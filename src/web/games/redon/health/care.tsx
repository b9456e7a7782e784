import type { ReactNode } from 'react'
import { best } from '../../../../engine/data.ts'
import { entitiesOf } from '../../../../engine/entities.ts'
import { wouldTend } from '../../../../engine/rules/roles.ts'
import { convalescence } from '../../../../games/redon/health/prognosis.ts'
import { bleedingWound } from '../../../../games/redon/health/vitals.ts'
import { isConscious } from '../../../../games/redon/sheet/look.ts'
import { type Character, lifeLeft } from '../../../../games/redon/sheet/sheet.ts'
import type { Redon } from '../../../../games/redon/types.ts'
import type { CharacterProps } from '../../../core/screens.ts'
import { CareList } from '../../../parts/care-list.tsx'
import { ActionButton } from '../../../parts/forms/form.tsx'
import { Block } from '../../../parts/layout.tsx'
import { Prognosis } from '../../../parts/odds/prognosis.tsx'
import { LifeTrack, Vitals } from '../sheet/vitals.tsx'
import { type Table, type Types, useGame, weatherOf } from '../table.ts'
import { useT } from '../words.ts'
import { balsamonAction } from './balsamon.ts'
import { careAction, healerRank } from './care-actions.tsx'
import { Troubles } from './health.tsx'

/** The seconds he has left, if something is killing him; after those, the worst hurt. Nothing for the unhurt. */
function urgency({ seen: { look }, character }: CharacterProps<Types>, { clock }: Table): number[] | undefined {
  if (!character) return look.health === 'unhurt' ? undefined : [2]
  const wounds = Object.values(character.wounds)
  const deadlines = [character.diesAt, ...wounds.flatMap(({ bleedsAt, killsAt }) => [bleedsAt, killsAt])].filter(
    (time) => time !== null,
  )
  if (deadlines.length > 0) return [0, Math.min(...deadlines) - clock.now]
  const share = lifeLeft(character) / character.baseLife
  const ails = [character.wounds, character.arrows, character.afflictions].some((each) => Object.keys(each).length > 0)
  return share < 1 || ails || character.unconscious ? [1, share] : undefined
}

/** Nursed by the most skilled of his own side, if anyone is fit to. */
function Convalescence({ patient }: { patient: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  const friends = table.characters.filter((each) => wouldTend(each, patient) && isConscious(each))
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

function Patient({ seen, character }: CharacterProps<Types>): ReactNode {
  const t = useT()
  const table = useGame()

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
  return <CareList urgency={urgency} Patient={Patient} empty={t('red.nobodyHurt')} />
}

import { HeartPulse } from 'lucide-react'
import type { ReactNode } from 'react'
import { best } from '../../../engine/data.ts'
import { canAct, type Look, lifeLost } from '../../../games/reve-de-dragon/body.ts'
import { ROUND } from '../../../games/reve-de-dragon/calendar.ts'
import { convalesce, horizon, sickroom } from '../../../games/reve-de-dragon/prognosis.ts'
import { chanceOf } from '../../../games/reve-de-dragon/resolution.ts'
import type { ReveDeDragon } from '../../../games/reve-de-dragon/shape.ts'
import type { Character, Person } from '../../../games/reve-de-dragon/sheet.ts'
import type { Figure } from '../../../table/protocol.ts'
import { useT } from '../../core/wording.tsx'
import { ActionButton } from '../../parts/form.tsx'
import { Block, Chip, Empty } from '../../parts/layout.tsx'
import { Prognosis } from '../../parts/prognosis.tsx'
import { RuleLink } from '../../parts/rule.tsx'
import { Ailments } from './ailments.tsx'
import { healersOf, tend } from './care-actions.tsx'
import { givePotion } from './potions.tsx'
import { useGame, waitFor } from './table.ts'
import { Vitals } from './vitals.tsx'
import { Wounds } from './wounds.tsx'

/** The party before its foes; then whoever's next life roll comes first; then the worst hurt. */
function urgency({ role, look }: Figure<Look>, character: Character | undefined, now: number): number[] {
  const nextRoll = Math.min((character?.timers.lifeRoll?.at ?? Infinity) - now, 1e9)
  const isBleeding = Object.values(character?.wounds ?? {}).some(({ bleedsAt }) => bleedsAt !== null)
  return [
    role === 'foe' ? 1 : 0,
    isBleeding ? ROUND : nextRoll,
    -look.wounds.critical,
    -look.wounds.serious,
    -look.wounds.light,
  ]
}

/** With the best surgeon whose sheet this seat may read. */
function Outlook({ patient }: { patient: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  const surgeons = table.characters.filter(
    (each): each is Person => each.kind === 'person' && canAct(each) && (each.role !== 'foe' || patient.role === 'foe'),
  )
  const healer = best(
    surgeons,
    ({ characteristics, skills, id }) =>
      chanceOf(characteristics.dexterity, skills.surgery) - Number(id === patient.id),
  )
  return (
    <Prognosis<ReveDeDragon>
      key={JSON.stringify([patient.life, patient.wounds, patient.ailments, healer?.id])}
      entities={sickroom(table, healer ? [patient, healer] : [patient])}
      fate={(play, isCaredFor) => convalesce(play, patient.id, isCaredFor ? healer?.id : undefined)}
      caption={t(healer ? 'rdd.prognosis' : 'rdd.prognosis.alone', { name: healer?.name ?? '', days: horizon })}
    />
  )
}

function Patient({ figure }: { figure: Figure<Look> }): ReactNode {
  const t = useT()
  const table = useGame()
  const character = table.character(figure.id)
  const lifeRoll = character?.timers.lifeRoll
  const potion = givePotion(table, t, figure.id)
  const wait = lifeRoll && waitFor(table, lifeRoll.at)
  return (
    <Block
      title={figure.name}
      aside={
        <div className="row">
          {wait && (
            <Chip tone="dire">
              <RuleLink rule="RDD-49">{t('rdd.lifeRollIn', { wait })}</RuleLink>
            </Chip>
          )}
          {potion && <ActionButton small look="quiet" action={potion} />}
        </div>
      }
    >
      <div className="vitals">
        <Vitals figure={figure} character={character} />
      </div>
      {character && <Wounds character={character} />}
      {character && <Ailments character={character} />}
      {character && <Outlook patient={character} />}
      {!character && healersOf(table, figure.id).length > 0 && (
        <div className="row">
          <ActionButton small action={tend(table, t, 'firstAid', figure.id)}>
            {t('roll.firstAid')}
          </ActionButton>
        </div>
      )}
    </Block>
  )
}

export function Care(): ReactNode {
  const t = useT()
  const table = useGame()
  const patients = table.figures
    .map((figure) => ({ figure, character: table.character(figure.id) }))
    .filter(({ figure: { look }, character }) => {
      const isHurt = Object.values(look.wounds).some((count) => count > 0) || (character && lifeLost(character) > 0)
      const isIll = Object.keys(character?.ailments ?? {}).length > 0
      return (isHurt || isIll) && look.state !== 'dead'
    })
    .map(({ figure, character }) => ({ figure, rank: urgency(figure, character, table.clock.now) }))
    .sort((a, b) => a.rank.map((value, index) => value - (b.rank[index] ?? 0)).find((gap) => gap !== 0) ?? 0)
  if (patients.length === 0) return <Empty icon={HeartPulse} text={t('rdd.nobodyHurt')} />
  return patients.map(({ figure }) => <Patient key={figure.id} figure={figure} />)
}

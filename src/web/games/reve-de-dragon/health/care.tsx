import type { ReactNode } from 'react'
import { best } from '../../../../engine/data.ts'
import { inParty, wouldTend } from '../../../../engine/rules/roles.ts'
import { chanceOf } from '../../../../games/reve-de-dragon/checks/resolution.ts'
import { convalesce, maxDays, restingState } from '../../../../games/reve-de-dragon/health/prognosis.ts'
import { canAct, lifeLost } from '../../../../games/reve-de-dragon/sheet/body.ts'
import type { Character, Person } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { ROUND } from '../../../../games/reve-de-dragon/time/calendar.ts'
import type { ReveDeDragon } from '../../../../games/reve-de-dragon/types.ts'
import type { CharacterProps } from '../../../core/screens.ts'
import { CareList } from '../../../parts/care-list.tsx'
import { ActionButton } from '../../../parts/forms/form.tsx'
import { Block, Chip } from '../../../parts/layout.tsx'
import { Prognosis } from '../../../parts/odds/prognosis.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { Vitals } from '../sheet/vitals.tsx'
import { peopleOf, type Table, type Types, useGame, waitFor } from '../table.ts'
import { useT } from '../words.ts'
import { Ailments } from './ailment-list.tsx'
import { healersOf } from './care-actions.tsx'
import { givePotion } from './potions.tsx'
import { tend } from './tend.tsx'
import { Wounds } from './wounds.tsx'

/** Whoever's next life roll comes first; then the worst hurt. */
function urgency({ seen: { look }, character }: CharacterProps<Types>, { clock }: Table): number[] | undefined {
  const isHurt = Object.values(look.wounds).some((count) => count > 0) || (character && lifeLost(character) > 0)
  if (!isHurt && Object.keys(character?.ailments ?? {}).length === 0) return undefined
  const nextRoll = Math.min((character?.timers.lifeRoll?.at ?? Infinity) - clock.now, 1e9)
  const isBleeding = Object.values(character?.wounds ?? {}).some(({ bleedsAt }) => bleedsAt !== null)
  return [isBleeding ? ROUND : nextRoll, -look.wounds.critical, -look.wounds.serious, -look.wounds.light]
}

/** With the best surgeon whose sheet this seat may read. */
function Outlook({ patient }: { patient: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  const surgeons = peopleOf(table).filter((each) => canAct(each) && (inParty(each) || wouldTend(each, patient)))
  const skillOf = ({ characteristics, skills }: Person): number => chanceOf(characteristics.dexterity, skills.surgery)
  const healer = best(surgeons, (each) => skillOf(each) - Number(each.id === patient.id))
  return (
    <Prognosis<ReveDeDragon>
      key={JSON.stringify([patient.life, patient.wounds, patient.ailments, healer?.id])}
      entities={restingState(table, healer ? [patient, healer] : [patient])}
      fate={(play, isCaredFor) => convalesce(play, patient.id, isCaredFor ? healer?.id : undefined)}
      caption={t(healer ? 'rdd.prognosis' : 'rdd.prognosis.alone', { name: healer?.name ?? '', days: maxDays })}
    />
  )
}

function Patient({ seen, character }: CharacterProps<Types>): ReactNode {
  const t = useT()
  const table = useGame()
  const lifeRoll = character?.timers.lifeRoll
  const potion = givePotion(table, t, { forWhom: seen.id })
  const wait = lifeRoll && waitFor(table, lifeRoll.at)
  return (
    <Block
      title={seen.name}
      aside={
        <div className="row">
          {wait && (
            <Chip tone="dire">
              <RuleLink rule="RDD-49">{t('rdd.lifeRollIn', { wait })}</RuleLink>
            </Chip>
          )}
          {potion && !potion.disabled && <ActionButton small look="quiet" action={potion} />}
        </div>
      }
    >
      <div className="vitals">
        <Vitals seen={seen} character={character} />
      </div>
      {character && <Wounds character={character} />}
      {character && <Ailments character={character} />}
      {character && <Outlook patient={character} />}
      {!character && healersOf(table, seen.id).length > 0 && (
        <div className="row">
          <ActionButton small action={tend(table, t, 'firstAid', seen.id)}>
            {t('roll.firstAid')}
          </ActionButton>
        </div>
      )}
    </Block>
  )
}

export function Care(): ReactNode {
  const t = useT()
  return <CareList urgency={urgency} Patient={Patient} empty={t('rdd.nobodyHurt')} />
}

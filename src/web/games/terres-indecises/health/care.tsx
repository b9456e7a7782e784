import type { ReactNode } from 'react'
import { entitiesOf } from '../../../../engine/entities.ts'
import { inParty, wouldTend } from '../../../../engine/rules/roles.ts'
import { dayOf, duration } from '../../../../engine/time/calendar.ts'
import { convalesce, healersAmong } from '../../../../games/terres-indecises/health/care.ts'
import { mendsAt } from '../../../../games/terres-indecises/health/recovery.ts'
import { type Character, stepOf } from '../../../../games/terres-indecises/sheet/sheet.ts'
import { calendar } from '../../../../games/terres-indecises/time/calendar.ts'
import type { TerresIndecises } from '../../../../games/terres-indecises/types.ts'
import type { CharacterProps } from '../../../core/screens.ts'
import { CareList } from '../../../parts/care-list.tsx'
import { ActionButtons } from '../../../parts/forms/form.tsx'
import { Block } from '../../../parts/layout.tsx'
import { Prognosis } from '../../../parts/odds/prognosis.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { Vitals } from '../sheet/vitals.tsx'
import { type Types, useGame } from '../table.ts'
import { useT } from '../words.ts'
import { canHeal, careAction, potionAction, selfCare } from './remedies.tsx'

function Recovery({ character }: { character: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  const { now } = table.clock
  const at = mendsAt(table, character)
  if (table.fightOf(character.id)) return <RuleLink rule="IND-41">{t('ind.ceiling')}</RuleLink>
  if (character.state === 'fit') return null
  // To the next minute: a fight leaves odd seconds.
  const wait = at === undefined ? undefined : duration(calendar, Math.max(1, Math.ceil((at - now) / 60)) * 60)
  return (
    <>
      <RuleLink rule="IND-44">{wait ? t('ind.mendsIn', { wait }) : t('ind.notResting')}</RuleLink>{' '}
      {character.caredOn === dayOf(now) && t('ind.caredToday')}
    </>
  )
}

/** Under the best healer of the patient's own camp. Fights are left out: it begins once they are over. */
function Convalescence({ patient }: { patient: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  const friends = table.characters.filter((each) => wouldTend(each, patient))
  const [healer = patient] = healersAmong(table, friends)
  const { now } = table.clock
  return (
    <Prognosis<TerresIndecises>
      key={[patient.state, patient.caredOn, healer.id, now].join()}
      entities={entitiesOf(table, { characters: [patient, healer] })}
      fate={(play, isCaredFor) =>
        dayOf(now + convalesce(play, patient.id, isCaredFor ? healer.id : undefined)) - dayOf(now)
      }
      cannotDie
      caption={t('ind.prognosis', { name: healer.name })}
    />
  )
}

function Patient({ seen, character }: CharacterProps<Types>): ReactNode {
  const t = useT()
  const table = useGame()

  const mine = table.characters.filter(
    ({ id }) => table.controls(id) && table.fightOf(id)?.id === table.fightOf(seen.id)?.id,
  )
  // A foe looks after the party only if the GM has nobody else.
  const friends = mine.filter((each) => inParty(each) || wouldTend(each, seen))
  const helpers = friends.length > 0 ? friends : mine
  const actions = [
    careAction(table, t, helpers, seen),
    potionAction(table, t, helpers, canHeal(table, seen) ? [seen] : []),
    ...(character && table.controls(seen.id) ? selfCare(table, t, character) : []),
  ]
  return (
    <Block title={seen.name}>
      <div className="vitals">
        <Vitals seen={seen} character={character} />
      </div>
      {character && (
        <p className="hint">
          <Recovery character={character} />
        </p>
      )}
      <ActionButtons actions={actions} />
      {character && character.state !== 'fit' && <Convalescence patient={character} />}
    </Block>
  )
}

function urgency({ seen: { look } }: CharacterProps<Types>): number[] | undefined {
  return look.state !== 'fit' || look.knockedOut ? [-stepOf(look)] : undefined
}

export function Care(): ReactNode {
  const t = useT()
  return <CareList urgency={urgency} Patient={Patient} empty={t('ind.nobodyHurt')} />
}

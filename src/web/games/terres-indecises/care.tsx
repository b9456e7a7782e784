import { HeartPulse } from 'lucide-react'
import type { ReactNode } from 'react'
import { duration } from '../../../engine/time.ts'
import { calendar, dayOf } from '../../../games/terres-indecises/calendar.ts'
import { convalesce, healersAmong } from '../../../games/terres-indecises/care.ts'
import type { Look } from '../../../games/terres-indecises/profile.ts'
import { mendsAt } from '../../../games/terres-indecises/recovery.ts'
import type { TerresIndecises } from '../../../games/terres-indecises/shape.ts'
import { type Character, stepOf } from '../../../games/terres-indecises/sheet.ts'
import type { Figure } from '../../../table/protocol.ts'
import { useT } from '../../core/wording.tsx'
import { Block, Empty } from '../../parts/layout.tsx'
import { Prognosis } from '../../parts/prognosis.tsx'
import { RuleLink } from '../../parts/rule.tsx'
import { Buttons } from './buttons.tsx'
import { canHeal, careAction, potionAction, selfCare } from './remedies.tsx'
import { useGame } from './table.ts'
import { Vitals } from './vitals.tsx'

function Outlook({ character }: { character: Character }): ReactNode {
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
  const friends = table.characters.filter(({ role }) => (role === 'foe') === (patient.role === 'foe'))
  const [healer = patient] = healersAmong(table, friends)
  const { now } = table.clock
  const kept = ['clock', 'settings', 'content', `character:${patient.id}`, `character:${healer.id}`]
  return (
    <Prognosis<TerresIndecises>
      key={[patient.state, patient.caredOn, healer.id, now].join()}
      entities={new Map(kept.map((key) => [key, table.entities.get(key)]))}
      fate={(play, isCaredFor) =>
        dayOf(now + convalesce(play, patient.id, isCaredFor ? healer.id : undefined)) - dayOf(now)
      }
      cannotDie
      caption={t('ind.prognosis', { name: healer.name })}
    />
  )
}

function Patient({ figure }: { figure: Figure<Look> }): ReactNode {
  const t = useT()
  const table = useGame()
  const character = table.character(figure.id)
  const mine = table.characters.filter(
    ({ id }) => table.controls(id) && table.fightOf(id)?.id === table.fightOf(figure.id)?.id,
  )
  // A foe looks after the party only if the GM has nobody else.
  const friends = mine.filter(({ role }) => role !== 'foe' || figure.role === 'foe')
  const helpers = friends.length > 0 ? friends : mine
  const actions = [
    careAction(table, t, helpers, figure),
    potionAction(table, t, helpers, canHeal(table, figure) ? [figure] : []),
    ...(character && table.controls(figure.id) ? selfCare(table, t, character) : []),
  ]
  return (
    <Block title={figure.name}>
      <div className="vitals">
        <Vitals figure={figure} character={character} />
      </div>
      {character && (
        <p className="hint">
          <Outlook character={character} />
        </p>
      )}
      <Buttons actions={actions} />
      {character && character.state !== 'fit' && <Convalescence patient={character} />}
    </Block>
  )
}

export function Care(): ReactNode {
  const t = useT()
  const patients = useGame()
    .figures.filter(({ look }) => !look.dead && (look.state !== 'fit' || look.knockedOut))
    .sort((a, b) => Number(a.role === 'foe') - Number(b.role === 'foe') || stepOf(b.look) - stepOf(a.look))
  if (patients.length === 0) return <Empty icon={HeartPulse} text={t('ind.nobodyHurt')} />
  return patients.map((figure) => <Patient key={figure.id} figure={figure} />)
}

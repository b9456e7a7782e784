import { HeartPulse } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Id } from '../../../../engine/state.ts'
import { spells } from '../../../../games/sans-des/content.ts'
import { isWastingAway } from '../../../../games/sans-des/health/hazards.ts'
import { isStanding } from '../../../../games/sans-des/health/vitals.ts'
import { isAffordable, spellsKnown } from '../../../../games/sans-des/magic/spells.ts'
import type { Look } from '../../../../games/sans-des/sheet/look.ts'
import { activities, type Character, maxMana } from '../../../../games/sans-des/sheet/sheet.ts'
import type { CharacterView } from '../../../../table/protocol.ts'
import { choicesOf } from '../../../core/actions.ts'
import { useT } from '../../../core/wording.tsx'
import { ActionButton } from '../../../parts/forms/form.tsx'
import { Choices } from '../../../parts/forms/inputs.tsx'
import { Gauge } from '../../../parts/gauge.tsx'
import { Block, Empty } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { living } from '../fields.ts'
import { castAction } from '../fight/blows.tsx'
import { Vitals } from '../sheet/vitals.tsx'
import { useGame } from '../table.ts'
import { Life } from './health.tsx'
import { Ills } from './ills.tsx'
import { Prognosis } from './prognosis.tsx'

function Activity({ character }: { character: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  if (!table.controls(character.id) || !isStanding(character) || character.activity === 'fighting') return null
  return (
    <Choices
      unlabelled
      label={t('san.activity.of', { name: character.name })}
      options={choicesOf(t, 'san.activity', activities)}
      value={character.activity}
      onChange={(activity) => void table.send('setActivity', { who: character.id, activity })}
    />
  )
}

/** What each character does while time passes. */
export function Activities(): ReactNode {
  const t = useT()
  const table = useGame()
  const characters = table.characters.filter(
    (each) =>
      table.controls(each.id) &&
      isStanding(each) &&
      each.activity !== 'fighting' &&
      (each.role !== 'foe' || !table.isGm || each.activity !== 'resting'),
  )
  if (characters.length === 0) return null
  return (
    <Block title={t('field.activity')} aside={<RuleLink rule="SAN-30" />}>
      <ul className="lines">
        {characters.map((character) => (
          <li key={character.id}>
            <span>{character.name}</span>
            <Activity character={character} />
          </li>
        ))}
      </ul>
    </Block>
  )
}

/** A button for each healing spell that this seat could cast on the patient. */
function Healers({ patient }: { patient: Id }): ReactNode {
  const t = useT()
  const table = useGame()
  const isFoe = table.characterView(patient)?.role === 'foe'
  const offers = table.characters
    .filter(
      (each) =>
        table.controls(each.id) && isStanding(each) && !table.fightOf(each.id) && (each.role === 'foe') === isFoe,
    )
    .flatMap((healer) =>
      spellsKnown(table, healer).flatMap((known) =>
        known.spell.kind === 'healing' && isAffordable(known) ? { healer, id: known.id } : [],
      ),
    )
  if (table.fightOf(patient)) return null
  return offers.map(({ healer, id }) => (
    <ActionButton key={`${healer.id}/${id}`} small action={castAction(table, t, healer, id, patient)}>
      {t('san.healBy', { spell: spells.label(table, id), name: healer.name })}
    </ActionButton>
  ))
}

function Patient({ seen }: { seen: CharacterView<Look> }): ReactNode {
  const t = useT()
  const character = useGame().character(seen.id)
  return (
    <Block title={seen.name} aside={seen.look.health !== 'unhurt' && <Healers patient={seen.id} />}>
      {character ? (
        <>
          <div className="san-health">
            <Life character={character} />
            {character.mana < maxMana(character) && (
              <Gauge label={t('field.mana')} value={character.mana} max={maxMana(character)} />
            )}
          </div>
          <Ills character={character} />
          <Prognosis character={character} />
        </>
      ) : (
        <div className="vitals">
          <Vitals seen={seen} character={undefined} />
        </div>
      )}
    </Block>
  )
}

const byUrgency = ['dying', 'unconscious', 'badlyHurt', 'hurt', 'unhurt']

export function Care(): ReactNode {
  const t = useT()
  const table = useGame()
  const needsCare = ({ id, look }: CharacterView<Look>): boolean => {
    if (look.health !== 'unhurt' || look.airless || look.exhausted) return true
    const character = table.character(id)
    if (!character) return false
    const { effects, conditions, mana, activity } = character
    return Object.keys({ ...effects, ...conditions }).length > 0 || mana < maxMana(character) || activity === 'running'
  }
  // The party before its foes; then whoever is still losing hit points; then the worst hurt.
  const rank = ({ id, role, look }: CharacterView<Look>): number => {
    const character = table.character(id)
    return (
      (role === 'foe' ? 100 : 0) +
      (character && isWastingAway(table, character) ? 0 : 10) +
      byUrgency.indexOf(look.health)
    )
  }
  const patients = living(table)
    .filter(needsCare)
    .sort((a, b) => rank(a) - rank(b))
  return (
    <>
      {patients.length === 0 && <Empty icon={HeartPulse} text={t('san.nobodyHurt')} />}
      {patients.map((seen) => (
        <Patient key={seen.id} seen={seen} />
      ))}
      {!table.isGm && <Activities />}
    </>
  )
}

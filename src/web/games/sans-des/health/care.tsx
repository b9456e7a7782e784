import type { ReactNode } from 'react'
import { inParty, wouldTend } from '../../../../engine/rules/roles.ts'
import type { Id } from '../../../../engine/state.ts'
import { spells } from '../../../../games/sans-des/content/spells.ts'
import { isWastingAway } from '../../../../games/sans-des/health/hazards.ts'
import { isStanding } from '../../../../games/sans-des/health/vitals.ts'
import { isAffordable, spellsKnown } from '../../../../games/sans-des/magic/spells.ts'
import { canRun, profileOf } from '../../../../games/sans-des/sheet/profile.ts'
import { activities, type Character, maxMana } from '../../../../games/sans-des/sheet/sheet.ts'
import { choicesOf } from '../../../core/forms/fields.ts'
import { living } from '../../../core/people.ts'
import type { CharacterProps } from '../../../core/screens.ts'
import { CareList } from '../../../parts/care-list.tsx'
import { ActionButton } from '../../../parts/forms/form.tsx'
import { Choices } from '../../../parts/forms/inputs.tsx'
import { Gauge } from '../../../parts/gauge.tsx'
import { Block } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { castAction } from '../fight/blows.tsx'
import { Vitals } from '../sheet/vitals.tsx'
import { type Types, useGame } from '../table.ts'
import { useT } from '../words.ts'
import { Ailments } from './ailments.tsx'
import { Life } from './health.tsx'
import { Prognosis } from './prognosis.tsx'

/** What each character does while time passes. */
export function Activities(): ReactNode {
  const t = useT()
  const table = useGame()
  const characters = table.characters.flatMap((each) => {
    const { id, activity } = each
    const isIdleOutsider = table.isGm && !inParty(each) && activity === 'resting'
    return table.controls(id) && isStanding(each) && activity !== 'fighting' && !isIdleOutsider
      ? { id, name: each.name, activity, mayRun: canRun(profileOf(table, each)) }
      : []
  })
  if (characters.length === 0) return null
  return (
    <Block title={t('field.activity')} aside={<RuleLink rule="SAN-30" />}>
      <ul className="lines">
        {characters.map((character) => (
          <li key={character.id}>
            <span>{character.name}</span>
            <Choices
              unlabelled
              label={t('san.activity.of', { name: character.name })}
              options={choicesOf(t, 'san.activity', activities).map((option) => ({
                ...option,
                disabled: option.value === 'running' && !character.mayRun && t('san.why.cannotRun'),
              }))}
              value={character.activity}
              onChange={(activity) => void table.send('setActivity', { who: character.id, activity })}
            />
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
  const seen = table.characterView(patient)
  const offers = table.characters
    .filter((each) => table.controls(each.id) && isStanding(each) && !table.fightOf(each.id) && wouldTend(each, seen))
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

function Patient({ seen, character }: CharacterProps<Types>): ReactNode {
  const t = useT()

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
          <Ailments character={character} />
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

function needsRest(character: Character): boolean {
  const { effects, conditions, mana, activity } = character
  return Object.keys({ ...effects, ...conditions }).length > 0 || mana < maxMana(character) || activity === 'running'
}

const byUrgency = ['dying', 'unconscious', 'badlyHurt', 'hurt', 'unhurt']

export function Care(): ReactNode {
  const t = useT()
  const table = useGame()
  // Whoever is still losing hit points; then the worst hurt.
  const urgency = ({ seen: { look }, character }: CharacterProps<Types>): number[] | undefined =>
    look.health !== 'unhurt' || look.airless || look.exhausted || (character && needsRest(character))
      ? [character && isWastingAway(table, character) ? 0 : 1, byUrgency.indexOf(look.health)]
      : undefined
  // As pickers list them, with the hidden in brackets.
  const among = living(table).flatMap(({ value, label }) => {
    const seen = table.characterView(value)
    return seen ? { ...seen, name: label } : []
  })
  return (
    <>
      <CareList among={among} urgency={urgency} Patient={Patient} empty={t('san.nobodyHurt')} />
      {!table.isGm && <Activities />}
    </>
  )
}

import type { ComponentProps, ReactNode } from 'react'
import type { Suffix } from '../../../../engine/words/label.ts'
import { destinyOf, maxDestinyOf } from '../../../../games/terres-indecises/checks/destiny.ts'
import { spells } from '../../../../games/terres-indecises/content/magic.ts'
import { aptitudes, races } from '../../../../games/terres-indecises/content/peoples.ts'
import { derived, fightFigures } from '../../../../games/terres-indecises/sheet/derived.ts'
import { aboutAptitude, aboutSpell } from '../../../../games/terres-indecises/sheet/descriptions.ts'
import {
  activities,
  type Character,
  type PhysicalState,
  states,
} from '../../../../games/terres-indecises/sheet/sheet.ts'
import { choicesOf, entryChoices } from '../../../core/forms/fields.ts'
import { useEditing, Value } from '../../../parts/forms/editing.tsx'
import { ActionButtons } from '../../../parts/forms/form.tsx'
import { Block, Chip, Stat } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { WithHealth } from '../../../parts/with-health.tsx'
import { otherActions } from '../fight/other-actions.tsx'
import { Belongings, Weapons, WornArmour } from '../gear/gear.tsx'
import { useGame } from '../table.ts'
import { type Key, useT } from '../words.ts'
import { Known, Levels } from './abilities.tsx'
import { Ladder, Pips } from './tracks.tsx'
import { Carried } from './vitals.tsx'

/** A line of the sheet for one of its own fields, which can be corrected in place. */
function Line({
  field,
  ...input
}: { field: Suffix<Key, 'field'> } & Omit<ComponentProps<typeof Value>, 'path' | 'label'>): ReactNode {
  const label = useT()(`field.${field}`)
  return (
    <Stat label={label}>
      <Value {...input} path={[field]} label={label} />
    </Stat>
  )
}

/** What the rules set as they go, and the GM may have to put right. */
const setByRules = ['knockedOut', 'dead', 'unaware', 'nextBonus', 'nextPenalty'] as const
const ofComa = ['shock', 'relapses'] as const

function Corrections({ character }: { character: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  return (
    <div className="stats wide">
      <Line field="state" value={character.state} options={choicesOf(t, 'state', states)} />
      <Line field="maxDestiny" value={maxDestinyOf(table, character)} min={0} max={30} />
      {[...setByRules, ...(character.state === 'coma' ? ofComa : [])].map((field) => (
        <Line key={field} field={field} value={character[field]} min={0} />
      ))}
    </div>
  )
}

function Health({ character }: { character: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  const { isEditing } = useEditing()
  const [destiny, most] = [destinyOf(table, character), maxDestinyOf(table, character)]
  const setState = (state: PhysicalState): unknown => table.send('setState', { who: character.id, state })
  return (
    <section className="stack ind-health">
      <Ladder state={character.state} onPick={table.isGm && !isEditing ? setState : undefined} />
      <div className="row">
        {(most > 0 || isEditing) && (
          <span className="ind-points large">
            <RuleLink rule="IND-17">{t('field.destiny')}</RuleLink>
            <Pips kind="destiny" value={destiny} of={most} />
            <b>
              <Value path={['destiny']} value={destiny} label={t('field.destiny')} min={0} max={30} />
            </b>
          </span>
        )}
        {character.dead && <Chip tone="dire">{t('field.dead')}</Chip>}
        {character.knockedOut && <Chip tone="dire">{t('field.knockedOut')}</Chip>}
        <Carried character={character} />
      </div>
      {isEditing && table.isGm && <Corrections character={character} />}
      {!isEditing && table.controls(character.id) && <ActionButtons actions={otherActions(table, t, character)} />}
    </section>
  )
}

function InAFight({ character }: { character: Character }): ReactNode {
  const t = useT()
  const figures = derived(character, useGame())
  return (
    <Block title={t('paper.inAFight')}>
      <div>
        {fightFigures.map((name) => (
          <Stat key={name} label={t(`derived.${name}`)}>
            {t('value.number', { value: figures[name] }).replace('-', '−')}
          </Stat>
        ))}
      </div>
    </Block>
  )
}

function Identity({ character }: { character: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  const { isEditing } = useEditing()
  const { race, activity } = character
  const peoples = [{ value: null, label: '—' }, ...entryChoices(t, table, races, race ? [race] : [])]
  return (
    <Block title={t('paper.identity')}>
      <div>
        <Line field="race" value={race} options={peoples} />
        <Line field="activity" value={activity} options={choicesOf(t, 'activity', activities)} />
      </div>
      {(['description', 'experience'] as const).map(
        (field) =>
          (isEditing || character[field]) && (
            <p key={field}>
              <strong>{t(`field.${field}`)}</strong>{' '}
              <Value path={[field]} value={character[field]} label={t(`field.${field}`)} />
            </p>
          ),
      )}
    </Block>
  )
}

export function Sheet({ character }: { character: Character }): ReactNode {
  const table = useGame()
  return (
    <WithHealth health={<Health character={character} />}>
      <div className="ind-upper">
        <Levels character={character} />
        <InAFight character={character} />
      </div>
      <div className="columns">
        <div className="stack">
          <Weapons character={character} />
          <Known
            character={character}
            field="aptitudes"
            list={aptitudes}
            describe={(entry) => aboutAptitude(table, entry)}
          />
          <Known character={character} field="spells" list={spells} describe={aboutSpell} />
          <Belongings character={character} />
        </div>
        <div className="stack">
          <WornArmour character={character} />
          <Identity character={character} />
        </div>
      </div>
    </WithHealth>
  )
}

import type { ReactNode } from 'react'
import { destinyOf, maxDestinyOf } from '../../../../games/terres-indecises/checks/destiny.ts'
import { spells } from '../../../../games/terres-indecises/content/magic.ts'
import { aptitudes, races } from '../../../../games/terres-indecises/content/peoples.ts'
import { aboutAptitude, aboutSpell } from '../../../../games/terres-indecises/sheet/descriptions.ts'
import { derived, fightFigures } from '../../../../games/terres-indecises/sheet/profile.ts'
import {
  activities,
  type Character,
  type PhysicalState,
  states,
} from '../../../../games/terres-indecises/sheet/sheet.ts'
import { choicesOf, entryChoices } from '../../../core/fields.ts'
import { useEditing, Value } from '../../../parts/forms/editing.tsx'
import { ActionButtons } from '../../../parts/forms/form.tsx'
import { Block, Chip, Stat } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { deedsOf } from '../fight/deeds.tsx'
import { Belongings, Weapons, WornArmour } from '../gear/gear.tsx'
import { useGame } from '../table.ts'
import { useT } from '../words.ts'
import { Known, Levels } from './abilities.tsx'
import { Ladder, Pips } from './tracks.tsx'
import { Carried } from './vitals.tsx'

/** What the rules set as they go, and the GM may have to put right. */
const passing = ['knockedOut', 'dead', 'unaware', 'nextBonus', 'nextPenalty'] as const
const ofComa = ['shock', 'relapses'] as const

function Corrections({ character }: { character: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  return (
    <div className="stats wide">
      <Stat label={t('field.state')}>
        <Value
          path={['state']}
          value={character.state}
          label={t('field.state')}
          options={choicesOf(t, 'state', states)}
        />
      </Stat>
      <Stat label={t('field.maxDestiny')}>
        <Value
          path={['maxDestiny']}
          value={maxDestinyOf(table, character)}
          label={t('field.maxDestiny')}
          min={0}
          max={30}
        />
      </Stat>
      {[...passing, ...(character.state === 'coma' ? ofComa : [])].map((field) => (
        <Stat key={field} label={t(`field.${field}`)}>
          <Value path={[field]} value={character[field]} label={t(`field.${field}`)} min={0} />
        </Stat>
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
      {!isEditing && table.controls(character.id) && <ActionButtons actions={deedsOf(table, t, character)} />}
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
        <Stat label={t('field.race')}>
          <Value path={['race']} value={race} label={t('field.race')} options={peoples} />
        </Stat>
        <Stat label={t('field.activity')}>
          <Value
            path={['activity']}
            value={activity}
            label={t('field.activity')}
            options={choicesOf(t, 'activity', activities)}
          />
        </Stat>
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
    <>
      <Health character={character} />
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
    </>
  )
}

import { type ReactNode, useState } from 'react'
import { keysOf } from '../../../../engine/data.ts'
import { signed } from '../../../../engine/words/translate.ts'
import {
  characteristics,
  derive,
  derivedCharacteristics,
} from '../../../../games/reve-de-dragon/sheet/characteristics.ts'
import {
  gameSkills,
  masteryOf,
  ownSkillsOf,
  type SkillEntry,
} from '../../../../games/reve-de-dragon/sheet/own-skills.ts'
import type { Character, Person } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { families, isSkill } from '../../../../games/reve-de-dragon/sheet/skills.ts'
import { signs } from '../../../../games/reve-de-dragon/time/calendar.ts'
import { choicesOf } from '../../../core/forms/fields.ts'
import { capitalised } from '../../../core/text.ts'
import { Button } from '../../../parts/button.tsx'
import { useEditing, Value } from '../../../parts/forms/editing.tsx'
import { Block, Fold, Stat } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { WithHealth } from '../../../parts/with-health.tsx'
import { Arms } from '../gear/arms.tsx'
import { Pack, PastimesFold } from '../gear/pack.tsx'
import { Health } from '../health/health.tsx'
import { Potions } from '../health/potion-list.tsx'
import { CreatureSheet, Marks, Sky, Tasks } from '../lazy.ts'
import { KnownSpells } from '../magic/sheet.tsx'
import { useGame } from '../table.ts'
import { useT } from '../words.ts'
import { Experience } from './experience.tsx'
import { DerivedFigures } from './parts.tsx'
import { Characteristic, Rollable } from './rollable.tsx'

function Characteristics({ person }: { person: Person }): ReactNode {
  const t = useT()
  const derived = derive(person.characteristics)
  return (
    <Block chapter="scores" title={t('field.characteristics')} aside={<RuleLink rule="RDD-08" />}>
      <div className="stats rdd-dense">
        {characteristics.map((score) => (
          <Characteristic key={score} character={person} score={score} />
        ))}
        {derivedCharacteristics.map((score) => (
          <Rollable key={score} character={person} score={score} label={t(`score.${score}`)}>
            {derived[score]}
          </Rollable>
        ))}
      </div>
      <DerivedFigures derived={derived} shown={['damageBonus', 'constitutionThreshold', 'sustenance']} />
    </Block>
  )
}

function SkillGroup({ person, title, skills }: { person: Person; title: string; skills: SkillEntry[] }): ReactNode {
  const t = useT()
  return skills.map((skill, index) => {
    const { id, family } = skill
    const [label, { level }, { base }] = [t(skill.label), masteryOf(person, skill), families[family]]
    const input = isSkill(id) ? { path: ['skills', id], min: base } : { path: ['ownSkills', id, 'level'], min: -11 }
    return (
      <div key={id} className="rdd-skill">
        {index === 0 && <h4>{title}</h4>}
        <Rollable character={person} skill={id} label={label} faint={level === base}>
          <Value {...input} signed value={level} label={label} max={50} />
        </Rollable>
      </div>
    )
  })
}

function Skills({ person }: { person: Person }): ReactNode {
  const t = useT()
  const table = useGame()
  const { isEditing, isSearching } = useEditing()
  const [wantsAll, setWantsAll] = useState(false)
  // Anyone may be asked for a general skill, learnt or not.
  const isShown = (skill: SkillEntry): boolean =>
    wantsAll ||
    isEditing ||
    isSearching ||
    skill.family === 'general' ||
    masteryOf(person, skill).level > families[skill.family].base
  const toggle = (
    <Button small look="quiet" pressed={wantsAll} onClick={() => setWantsAll(!wantsAll)}>
      {t('rdd.allSkills')}
    </Button>
  )
  return (
    <Block chapter="skills" title={t('field.skills')} aside={!isEditing && toggle}>
      <div className="stats rdd-dense">
        {keysOf(families).map((family) => (
          <SkillGroup
            key={family}
            person={person}
            title={`${t(`family.${family}`)} (${signed(families[family].base)})`}
            skills={gameSkills.filter((skill) => skill.family === family && isShown(skill))}
          />
        ))}
        <SkillGroup person={person} title={t('content.skill')} skills={ownSkillsOf(table, person)} />
      </div>
    </Block>
  )
}

const counters = [
  'destiny',
  'exaltation',
  'dissolution',
  'stress',
  'freeXp',
  'drunkenness',
  'privation',
  'naturalProtection',
] as const

function Counters({ person }: { person: Person }): ReactNode {
  const t = useT()
  const { isEditing } = useEditing()
  const value = (
    field: (typeof counters)[number] | 'morale' | 'luckPoints' | 'dreamPoints' | 'dreamThreshold',
  ): ReactNode => <Value path={[field]} value={person[field]} label={t(`field.${field}`)} signed={field === 'morale'} />
  return (
    <Block title={t('rdd.counters')}>
      <div className="stats">
        <Stat label={t('field.morale')}>{value('morale')}</Stat>
        {(['luckPoints', 'dreamPoints'] as const).map((score) => (
          <Rollable key={score} character={person} score={score} label={t(`field.${score}`)}>
            {value(score)}
          </Rollable>
        ))}
        {(isEditing || person.highDreamer) && <Stat label={t('field.dreamThreshold')}>{value('dreamThreshold')}</Stat>}
        {counters
          .filter((field) => isEditing || person[field] !== 0)
          .map((field) => (
            <Stat key={field} label={t(`field.${field}`)}>
              {value(field)}
            </Stat>
          ))}
      </div>
    </Block>
  )
}

/** Its drawing is fetched when it is opened. */
function Horoscope({ person }: { person: Person }): ReactNode {
  const t = useT()
  const [isOpen, setOpen] = useState(false)
  return (
    <details className="fold" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t('rdd.stars.own')}</summary>
      {isOpen && <Sky person={person} />}
    </details>
  )
}

function Description({ person }: { person: Person }): ReactNode {
  const t = useT()
  const choices = {
    birthHour: choicesOf(t, 'sign', signs),
    handedness: choicesOf(t, 'rdd.hand', ['right', 'left', 'both']),
  }
  return (
    <Fold title={t('rdd.description')} open={useEditing().isEditing}>
      <div className="stats wide">
        {(['birthHour', 'age', 'height', 'weight', 'beauty', 'handedness', 'highDreamer'] as const).map((field) => (
          <Stat key={field} label={capitalised(t(`field.${field}`))}>
            <Value
              path={[field]}
              value={person[field]}
              label={t(`field.${field}`)}
              options={field === 'birthHour' || field === 'handedness' ? choices[field] : undefined}
            />
          </Stat>
        ))}
      </div>
    </Fold>
  )
}

export function Sheet({ character }: { character: Character }): ReactNode {
  const { isEditing, isCopying } = useEditing()
  const { isGm } = useGame()
  const isCorrecting = isEditing && isGm
  const marks = character.kind === 'person' && (isCorrecting || Object.keys(character.marks).length > 0) && (
    <Marks person={character} />
  )
  return (
    <WithHealth health={<Health character={character} />}>
      {Object.keys(character.tasks).length > 0 && <Tasks character={character} />}
      {character.kind === 'creature' ? (
        <>
          <CreatureSheet creature={character} />
          <Pack character={character} />
        </>
      ) : (
        <>
          {isCopying ? <Characteristics person={character} /> : marks}
          <Skills person={character} />
          {!isCopying && <Characteristics person={character} />}
          <Counters person={character} />
          {character.highDreamer && <KnownSpells person={character} />}
          <Arms person={character} />
          <Pack character={character} />
          <Potions person={character} />
          <Experience person={character} />
          <PastimesFold character={character} />
          <Horoscope person={character} />
          <Description person={character} />
          {isCopying && marks}
        </>
      )}
    </WithHealth>
  )
}

import type { ReactNode } from 'react'
import { signed } from '../../../../engine/words/translate.ts'
import { nameOf } from '../../../../games/reve-de-dragon/gear/belongings.ts'
import { entityLevel, isEntity } from '../../../../games/reve-de-dragon/sheet/body.ts'
import { creatureCharacteristics } from '../../../../games/reve-de-dragon/sheet/characteristics.ts'
import { type Creature, creatureSkill, natures } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { choicesOf } from '../../../core/forms/fields.ts'
import { useEditing } from '../../../parts/forms/editing.tsx'
import { ThingButton } from '../../../parts/forms/thing.tsx'
import { Block } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { useT } from '../words.ts'
import { AddThing, ValueStat } from './parts.tsx'
import { Characteristic, Rollable } from './rollable.tsx'

const skillForm = { schema: creatureSkill, prefix: 'field', hints: { kind: { words: 'skill' } } }

export function CreatureSheet({ creature }: { creature: Creature }): ReactNode {
  const t = useT()
  const { isEditing } = useEditing()
  const isBeast = !isEntity(creature)
  const scores = isBeast ? creatureCharacteristics : (['size', 'dream'] as const)
  const maxima = isBeast ? (['maxLife', 'maxEndurance'] as const) : []
  const add = <AddThing {...skillForm} into="skills" title={t('rdd.skill')} />
  return (
    <>
      <Block title={t('field.skills')} aside={add}>
        <div className="stats wide">
          {Object.entries(creature.skills).map(([id, skill]) => {
            const name = t(nameOf('skill', skill))
            return (
              <Rollable key={id} character={creature} skill={id} label={name}>
                {t('rdd.creatureSkill', { score: skill.score, level: signed(skill.level) })}
                {skill.damage !== null && (
                  <small>{t('rdd.damage', { damage: signed(skill.damage + creature.damageBonus) })}</small>
                )}
                <ThingButton {...skillForm} title={name} path={['skills', id]} value={skill} />
              </Rollable>
            )
          })}
        </div>
      </Block>
      <Block title={t('field.characteristics')} aside={<RuleLink rule="RDD-67" />}>
        <div className="stats">
          {scores.map((score) => (
            <Characteristic key={score} character={creature} score={score} />
          ))}
          {!isBeast && (
            <ValueStat signed path={['level']} value={entityLevel(creature)} label={t('modifier.entityLevel')} />
          )}
          <ValueStat
            path={['nature']}
            value={creature.nature}
            label={t('field.nature')}
            options={choicesOf(t, 'nature', natures)}
          />
          {([...maxima, 'damageBonus', 'naturalProtection', 'speed'] as const).map((field) => (
            <ValueStat
              key={field}
              path={[field]}
              value={creature[field]}
              label={t(`field.${field}`)}
              signed={field === 'damageBonus'}
            />
          ))}
          {isBeast && (isEditing || creature.loadLimit !== undefined) && (
            <ValueStat path={['loadLimit']} value={creature.loadLimit ?? null} label={t('field.loadLimit')} min={0} />
          )}
        </div>
      </Block>
    </>
  )
}

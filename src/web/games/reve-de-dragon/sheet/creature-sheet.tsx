import { Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { signed } from '../../../../engine/words/translate.ts'
import { nameOf } from '../../../../games/reve-de-dragon/gear/belongings.ts'
import { entityLevel, isEntity } from '../../../../games/reve-de-dragon/sheet/body.ts'
import { creatureCharacteristics } from '../../../../games/reve-de-dragon/sheet/characteristics.ts'
import { type Creature, creatureSkill, natures } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { randomId } from '../../../../table/campaign/ids.ts'
import { choicesOf } from '../../../core/fields.ts'
import { Value } from '../../../parts/forms/editing.tsx'
import { ThingButton } from '../../../parts/forms/thing.tsx'
import { Block, Stat } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { useT } from '../words.ts'
import { Rollable } from './rollable.tsx'

const skillForm = { schema: creatureSkill, prefix: 'field', hints: { kind: { words: 'skill' } } }

export function CreatureSheet({ creature }: { creature: Creature }): ReactNode {
  const t = useT()
  const isBeast = !isEntity(creature)
  const scores = isBeast ? creatureCharacteristics : (['size', 'dream'] as const)
  const add = (
    <ThingButton {...skillForm} isNew icon={Plus} title={t('rdd.skill')} path={['skills', randomId()]}>
      {t('ui.add')}
    </ThingButton>
  )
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
            <Rollable key={score} character={creature} score={score} label={t(`score.${score}`)}>
              <Value
                path={['characteristics', score]}
                value={creature.characteristics[score]}
                label={t(`score.${score}`)}
                min={0}
              />
            </Rollable>
          ))}
          {!isBeast && (
            <Stat label={t('modifier.entityLevel')}>
              <Value signed path={['level']} value={entityLevel(creature)} label={t('modifier.entityLevel')} />
            </Stat>
          )}
          <Stat label={t('field.nature')}>
            <Value
              path={['nature']}
              value={creature.nature}
              label={t('field.nature')}
              options={choicesOf(t, 'nature', natures)}
            />
          </Stat>
          {(
            [
              ...(isBeast ? (['maxLife', 'maxEndurance'] as const) : []),
              'damageBonus',
              'naturalProtection',
              'speed',
            ] as const
          ).map((field) => (
            <Stat key={field} label={t(`field.${field}`)}>
              <Value
                path={[field]}
                value={creature[field]}
                label={t(`field.${field}`)}
                signed={field === 'damageBonus'}
              />
            </Stat>
          ))}
        </div>
      </Block>
    </>
  )
}

import { Swords } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { keysOf } from '../../../../engine/data.ts'
import { inParty } from '../../../../engine/rules/roles.ts'
import type { Id } from '../../../../engine/state.ts'
import { signed } from '../../../../engine/words/translate.ts'
import { type Arm, armName } from '../../../../games/reve-de-dragon/fight/arms.ts'
import {
  type Aim,
  attackCheck,
  movementModifiers,
  movementOf,
} from '../../../../games/reve-de-dragon/fight/blows/aim.ts'
import { freeDifficulties, suggestedDifficulty } from '../../../../games/reve-de-dragon/fight/blows/difficulty.ts'
import { mayFeint } from '../../../../games/reve-de-dragon/fight/intentions.ts'
import type { Fight, Fighter } from '../../../../games/reve-de-dragon/fight/state.ts'
import type { Character } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { useIsNarrow } from '../../../core/browser/preferences.ts'
import { choicesOf } from '../../../core/forms/fields.ts'
import { unlessRefused } from '../../../core/odds.ts'
import { stands } from '../../../core/people.ts'
import { Button } from '../../../parts/button.tsx'
import { Choices, Flag, NumberInput, Select } from '../../../parts/forms/inputs.tsx'
import { Fold } from '../../../parts/layout.tsx'
import { AttackAdvice, AttackOdds } from '../lazy.ts'
import { type Args, useGame } from '../table.ts'
import { useT } from '../words.ts'
import { targetsOf, withinReach } from './intention.ts'

export interface Acting {
  fight: Fight
  fighter: Fighter
  character: Character
}

interface Order extends Aim {
  target: Id | null
  morale: boolean
  defenceDifficulty?: number | undefined
  ignoresProtection?: boolean
}

const difficultyChoices = freeDifficulties.map((value) => ({ value, label: signed(value) }))

export function Attack({ fight, fighter, character, arm }: Acting & { arm: Arm }): ReactNode {
  const t = useT()
  const table = useGame()
  const isNarrow = useIsNarrow()
  const { isGm, send } = table
  const who = fighter.id
  /** The GM's foes start from the difficulty that suits their target. */
  const against = (target: Id | null): Partial<Order> => {
    const [victim, opponent] = [table.character(target), fight.fighters[target ?? '']]
    if (inParty(character) || !victim || !opponent) return {}
    const blow = { attacker: { character, fighter }, defender: { character: victim, fighter: opponent }, arm }
    return { difficulty: suggestedDifficulty(table, fight, blow) }
  }
  const [order, setOrder] = useState<Order>(() => ({
    target: fighter.intention.target,
    difficulty: fighter.difficulty,
    circumstances: 0,
    morale: false,
    ...against(fighter.intention.target),
  }))
  const set = (changes: Partial<Order>): void => setOrder({ ...order, ...changes })
  const isBound = fighter.declared && fighter.round.attacks === 0
  const isEnemy = (id: Id): boolean => fight.fighters[id]?.side !== fighter.side
  const targets = targetsOf(table, fight, fighter).filter(
    ({ value }) => value === fighter.intention.target || (isEnemy(value) && (isGm || !isBound)),
  )
  const [look, opponent] = [table.characterView(order.target)?.look, fight.fighters[order.target ?? '']]
  const seen = look && opponent && { look, fighter: opponent }
  const check = seen && unlessRefused(() => attackCheck(character, fighter, arm, seen, order, table.clock.now))
  const aimed = order.target === null ? undefined : { ...order, who, target: order.target }
  const attack = (more: Partial<Args['attack']> = {}): Promise<boolean> =>
    send('attack', { who, ...order, target: order.target ?? undefined, ...(isGm && { overrule: true }), ...more })
  const difficulty = {
    label: t('modifier.freeDifficulty'),
    value: order.difficulty,
    onChange: (value = 0): void => set({ difficulty: value }),
  }
  const nextIsFoe = character.role === 'foe' && table.characterView(fight.queue[0])?.role === 'foe'

  return (
    <section className="panel stack rdd-attack">
      <h3>{t('rdd.attack.title', { name: character.name, weapon: armName(arm), again: fighter.round.again })}</h3>
      <Choices
        label={t('rdd.target')}
        options={withinReach(t, targets, fight, fighter, arm)}
        value={order.target ?? ''}
        onChange={(target) => set({ target, ...against(target) })}
      />
      {isBound && !isGm && <p className="hint">{t('rdd.target.bound')}</p>}
      {isNarrow ? (
        <NumberInput {...difficulty} signed min={-10} max={0} />
      ) : (
        <Choices {...difficulty} options={difficultyChoices} />
      )}
      {arm.ranged && seen && (
        <div className="fields">
          <NumberInput
            label={t('rdd.distance')}
            unit="m"
            min={0}
            step={5}
            value={order.distance ?? arm.ranged.short}
            onChange={(distance) => set({ distance })}
          />
          <Select
            label={t('rdd.movement')}
            options={choicesOf(t, 'modifier.movement', keysOf(movementModifiers))}
            value={order.movement ?? movementOf(seen)}
            onChange={(movement) => set({ movement })}
          />
        </div>
      )}
      {check && aimed ? (
        <AttackOdds small={isNarrow} check={check} order={aimed} />
      ) : (
        <p className="toned dire">{t('rdd.outOfRange')}</p>
      )}
      <div className="row">
        <Button look="primary" icon={Swords} shortcut="A" disabled={!check} onClick={() => attack()}>
          {t('rdd.attack')}
        </Button>
        {isGm && nextIsFoe && (
          <Button shortcut="T" disabled={!check} onClick={() => attack({ andNextFoes: true })}>
            {t('rdd.attack.all')}
          </Button>
        )}
        {mayFeint(fight, fighter, (each) => stands(table, each)) && (
          <Button onClick={() => send('feint', { who })}>{t('rdd.feint')}</Button>
        )}
        <Button look="quiet" shortcut="P" onClick={() => send('pass', { who })}>
          {t(fighter.round.again ? 'rdd.keep' : 'rdd.pass')}
        </Button>
      </div>
      {check && aimed && <AttackAdvice order={aimed} fighter={fighter} arm={arm} onPick={difficulty.onChange} />}
      <Fold title={t(character.kind === 'person' ? 'rdd.attack.more' : 'modifier.circumstances')}>
        <div className="fields">
          <NumberInput
            signed
            label={t('modifier.circumstances')}
            min={-30}
            max={30}
            value={order.circumstances}
            onChange={(value) => set({ circumstances: value ?? 0 })}
          />
          {isGm && arm.ranged && (
            <NumberInput
              signed
              label={t('rdd.defenceDifficulty')}
              min={-30}
              max={30}
              value={order.defenceDifficulty}
              onChange={(defenceDifficulty) => set({ defenceDifficulty })}
            />
          )}
          {character.kind === 'person' && (
            <Flag
              label={t(character.morale > 0 ? 'stake.morale' : 'stake.despair')}
              value={order.morale}
              onChange={(morale) => set({ morale })}
            />
          )}
          {isGm && (
            <Flag
              label={t('rdd.ignoresProtection')}
              value={order.ignoresProtection ?? false}
              onChange={(ignoresProtection) => set({ ignoresProtection })}
            />
          )}
        </div>
      </Fold>
    </section>
  )
}

import { Swords } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { Id } from '../../../../engine/state.ts'
import { Refusal } from '../../../../engine/words/label.ts'
import { moveRules, sequences } from '../../../../games/redon/content/techniques.ts'
import type { Actor } from '../../../../games/redon/fight/actor.ts'
import { type Manner, maxPlaced, type Opponent, planBlow } from '../../../../games/redon/fight/blows/blow.ts'
import { blowCheck, stakesOf } from '../../../../games/redon/fight/blows/blow-check.ts'
import { attacksLeft } from '../../../../games/redon/fight/cadence.ts'
import type { Piece } from '../../../../games/redon/gear/gear.ts'
import type { Look } from '../../../../games/redon/sheet/look.ts'
import { useIsNarrow } from '../../../core/browser/preferences.ts'
import { tried } from '../../../core/odds.ts'
import { isHidden } from '../../../core/people.ts'
import { Button } from '../../../parts/button.tsx'
import { Choices, Flag, NumberInput, Select, Several } from '../../../parts/forms/inputs.tsx'
import { onDemand } from '../../../parts/on-demand.ts'
import { RuleLink } from '../../../parts/rule.tsx'
import { CheckOdds } from '../checks/odds.tsx'
import { piecesOf } from '../fields.ts'
import { isOut, type Table, useGame } from '../table.ts'
import { type Translator, useT } from '../words.ts'
import { techniquesOf } from './techniques.ts'

const AttackAdvice = onDemand('AttackAdvice', () => import('./advice.tsx'))

export type NamedOpponent = Opponent & { look: Look; value: Id; label: string }

/** His enemies: his own opponent first, then those who fight him, then the fallen, and the hidden last. */
export function opponentsOf(table: Table, t: Translator, { fight, fighter: own }: Actor): NamedOpponent[] {
  const rank = ({ fighter, look }: NamedOpponent): number =>
    isOut(look) || fighter.out ? 3 : fighter.id === own.foe ? 0 : fighter.foe === own.id ? 1 : 2
  return table.roster
    .flatMap(({ id, name, look }) => {
      const fighter = fight.fighters[id]
      const isEnemy = fighter && fighter.side !== own.side && fighter.out !== 'fled' && look.health !== 'dead'
      if (!isEnemy) return []
      const state = isOut(look) ? 'red.health.unconscious' : fighter.out && (`red.out.${fighter.out}` as const)
      const shown = isHidden(table, id) ? `(${name})` : name
      const label = state ? `${shown} (${t(state).toLowerCase()})` : shown
      return [{ fighter, look, gear: () => look, value: id, label }]
    })
    .sort((a, b) => Number(isHidden(table, a.value)) - Number(isHidden(table, b.value)) || rank(a) - rank(b))
}

interface Options {
  target?: Id
  technique?: string
  modifier?: number | undefined
  placed?: number | undefined
  unaware?: boolean
  avoid?: Piece[]
  others?: Id[]
}

export type AttackProps = { actor: Actor; opponents: [NamedOpponent, ...NamedOpponent[]] }

export function Attack({ actor, opponents }: AttackProps): ReactNode {
  const t = useT()
  const table = useGame()
  const isNarrow = useIsNarrow()
  const [chosen, setChosen] = useState<Options>({})
  const change = (changes: Options): void => setChosen({ ...chosen, ...changes })
  const { character } = actor
  const opponent = opponents.find(({ value }) => value === chosen.target) ?? opponents[0]
  const techniques = techniquesOf(table, actor, opponent)
  const technique = techniques.find(({ id }) => id === chosen.technique) ?? techniques[0]
  if (!technique) return null
  // A master fencer's list would fill a phone.
  const Techniques = isNarrow && techniques.length > 6 ? Select : Choices
  const { sequence } = technique
  const { strike, knockOut, avoid } = technique.manner
  const canPlace = strike !== undefined && !sequence
  const manner: Manner = {
    ...technique.manner,
    modifier: chosen.modifier ?? 0,
    ...(canPlace && { placed: Math.min(chosen.placed ?? 0, maxPlaced(table, character, strike)) }),
    ...(knockOut && chosen.unaware && { unaware: true }),
    ...(avoid && chosen.avoid && { avoid: chosen.avoid }),
  }
  const blow = tried(() => planBlow(table, actor, opponent, manner))
  const move = blow instanceof Refusal ? undefined : blow.move
  const around = opponents.filter((other) => other !== opponent && !isOut(other.look))
  const others = move?.effect === 'sweep' ? (chosen.others ?? around.map(({ value }) => value)) : []
  const isRolled =
    opponent.look.health !== 'unconscious' && move?.effect !== 'rush' && !(move?.effect === 'windUp' && manner.move)
  const worn = piecesOf(t, opponent.look)

  function send(): Promise<boolean> {
    const between = { who: character.id, target: opponent.value }
    if (sequence) return table.send('sequence', { ...between, sequence, modifier: manner.modifier })
    return table.send('attack', { ...between, ...manner, ...(others.length > 0 && { others }) })
  }

  return (
    <>
      <Choices
        label={t('field.target')}
        options={opponents}
        value={opponent.value}
        onChange={(target) => change({ target })}
      />
      <Techniques
        label={t('red.attacksLeft', { count: attacksLeft(table, actor, opponent.value) })}
        options={techniques.map(({ id, label }) => ({ value: id, label: t(label) }))}
        value={technique.id}
        onChange={(technique) => change({ technique })}
      />
      {move && (
        <p className="hint">
          <RuleLink rule={moveRules[move.effect]}>{t(`moveEffect.${move.effect}`)}.</RuleLink>
        </p>
      )}
      {sequence && (
        <p className="hint">{t('red.sequence.help', { chance: sequences.get(table, sequence)?.chance ?? 0 })}</p>
      )}
      {move?.effect === 'sweep' && around.length > 0 && (
        <Several label={t('red.alsoAt')} options={around} value={others} onChange={(others) => change({ others })} />
      )}
      {avoid && worn.length > 1 && (
        <Several
          label={t('red.avoid')}
          options={worn}
          value={manner.avoid ?? []}
          onChange={(avoid) => change({ avoid })}
        />
      )}
      {knockOut && table.isGm && (
        <Flag label={t('red.unaware')} value={chosen.unaware ?? false} onChange={(unaware) => change({ unaware })} />
      )}
      {blow instanceof Refusal ? (
        <p className="toned bad">{t(blow.reason)}</p>
      ) : (
        isRolled && (
          <CheckOdds
            check={() => blowCheck(table, actor, opponent, blow)}
            stakes={stakesOf(character, blow)}
            caption={t('red.beforeDefence')}
            blow={{ who: character.id, target: opponent.value, how: { manner } }}
          />
        )
      )}
      <div className="red-go">
        <NumberInput
          signed
          label={t('red.circumstances')}
          min={-30}
          max={30}
          value={manner.modifier}
          onChange={(modifier) => change({ modifier })}
        />
        {canPlace && (
          <NumberInput
            label={t('modifier.placed')}
            min={0}
            max={maxPlaced(table, character, strike)}
            value={manner.placed}
            onChange={(placed) => change({ placed })}
          />
        )}
        <Button look="primary" icon={Swords} shortcut="A" disabled={blow instanceof Refusal} onClick={send}>
          {t('red.attack')}
        </Button>
      </div>
      {!isOut(opponent.look) && (
        <AttackAdvice
          actor={actor}
          opponent={opponent}
          techniques={techniques}
          modifier={manner.modifier ?? 0}
          strike={canPlace ? strike : undefined}
          onPick={change}
        />
      )}
    </>
  )
}

import { type ReactNode, useMemo } from 'react'
import type { Tone } from '../../../../engine/game.ts'
import { signed } from '../../../../engine/words/translate.ts'
import type { Check } from '../../../../games/reve-de-dragon/checks/checks.ts'
import { type Arm, declaredArm } from '../../../../games/reve-de-dragon/fight/arms.ts'
import { type Particular, particularsFor } from '../../../../games/reve-de-dragon/fight/blows/attack.ts'
import {
  attackQuery,
  difficultyCurve,
  duelOf,
  type Order,
  type ParticularAdvice,
  type Verdict,
  verdicts,
  weighParticulars,
} from '../../../../games/reve-de-dragon/fight/odds.ts'
import type { Fighter } from '../../../../games/reve-de-dragon/fight/state.ts'
import { isEntity } from '../../../../games/reve-de-dragon/sheet/body.ts'
import type { Entities } from '../../../../games/reve-de-dragon/types.ts'
import { sharesOf, unlessRefused } from '../../../core/odds.ts'
import { Advice } from '../../../parts/odds/advice.tsx'
import { OddsBar } from '../../../parts/odds/odds-bar.tsx'
import { CheckOdds } from '../checks/odds.tsx'
import { type Table, useGame } from '../table.ts'
import { useT } from '../words.ts'

// biome-ignore format: a table reads best in rows
const tones: Record<Verdict, Tone> = {
  critical: 'great', serious: 'great', light: 'good', drained: 'good',
  bruised: 'plain', unharmed: 'plain', defended: 'bad', missed: 'dire',
}

interface Matchup {
  duel: Entities
  isKnown: boolean
  order: Order
  /** Changes whenever the odds may. */
  state: string
}

/** The two fighters of an order, with a stand-in for a target whose figures are secret. It is memoised, since odds are costly. */
function useDuel(order: Order): Matchup {
  const table = useGame()
  const duel = duelOf(table.entities, order, table.characterView(order.target)?.look)
  const isKnown = table.character(order.target) !== undefined
  const state = JSON.stringify([order, isKnown, [...duel].filter(([key]) => key !== 'content')])
  // The objects are new at each redraw, so the memo compares their JSON.
  return useMemo(() => ({ duel, isKnown, order, state }), [state])
}

/** Fists deal no serious wound, and an entity takes none. */
function mayMaim(table: Table, arm: Arm | undefined, { target }: Order): boolean {
  const victim = table.character(target)
  return arm?.group !== 'unarmed' && !(victim && isEntity(victim))
}

/** The attacker's own roll and, if this seat knows the target, all that follows it. */
export function AttackOdds({ order, check, small }: { order: Order; check: Check; small: boolean }): ReactNode {
  const t = useT()
  const matchup = useDuel(order)
  const shares = useMemo(() => {
    const describe = (verdict: Verdict) => ({ label: t(`rdd.verdict.${verdict}`), tone: tones[verdict] })
    return matchup.isKnown ? sharesOf(matchup.duel, attackQuery(matchup.order), verdicts, describe) : undefined
  }, [matchup, t])
  return (
    <>
      <CheckOdds
        small={small || shares !== undefined}
        check={check}
        morale={order.morale}
        caption={t(shares ? 'rdd.beforeDefence' : 'rdd.defenceUnknown')}
      />
      <OddsBar shares={shares} caption={t('rdd.toWound')} />
    </>
  )
}

interface AdviceProps {
  order: Order
  fighter: Fighter
  arm: Arm
  onPick(difficulty: number): void
}

export function AttackAdvice({ order, fighter, arm, onPick }: AdviceProps): ReactNode {
  const t = useT()
  const table = useGame()
  const matchup = useDuel(order)
  const particulars = particularsFor(table, fighter, arm, order.difficulty ?? 0)
  // Open advice is asked for at each redraw, so each costly figure is kept while the two fighters stay the same.
  const kept = useMemo(() => new Map<string, unknown>(), [matchup])
  function once<T>(key: string, work: (duel: Entities, order: Order) => T): T | undefined {
    const found = kept.has(key) ? kept.get(key) : unlessRefused(() => work(matchup.duel, matchup.order))
    kept.set(key, found)
    return found as T | undefined
  }
  const against = matchup.isKnown ? '' : ` ${t('rdd.advice.standIn')}`
  return (
    <>
      <Advice
        title={t('rdd.advice.difficulty')}
        caption={t('rdd.advice.difficulty.help') + against}
        weigh={() =>
          (once('curve', difficultyCurve) ?? []).map(({ difficulty, chance }) => ({
            label: signed(difficulty),
            chance,
            onPick: () => onPick(difficulty),
          }))
        }
      />
      {particulars.length > 1 && mayMaim(table, arm, order) && (
        <Advice
          title={t('rdd.advice.particular')}
          caption={t('rdd.advice.particular.help') + against}
          weigh={() =>
            (once('particulars', (duel, order) => weighParticulars(duel, order, particulars)) ?? []).map(
              ({ picked, grave }) => ({
                label: t(`option.${picked}`),
                chance: grave.value,
                margin: (grave.high - grave.low) / 2,
              }),
            )
          }
        />
      )}
    </>
  )
}

let lastWeighed: { state: string; advice: ParticularAdvice[] } | undefined

/** The options of a prompt are drawn one by one, and each needs the odds of all. */
function weighOnce({ state, duel, order }: Matchup, offered: Particular[]): ParticularAdvice[] {
  if (lastWeighed?.state !== state + offered)
    lastWeighed = { state: state + offered, advice: unlessRefused(() => weighParticulars(duel, order, offered)) ?? [] }
  return lastWeighed.advice
}

interface ParticularProps {
  order: Order
  picked: Particular
  offered: Particular[]
}

/** Inside force, finesse or speed, when a particular has been rolled. */
export function ParticularOdds({ order, picked, offered }: ParticularProps): ReactNode {
  const t = useT()
  const table = useGame()
  const matchup = useDuel(order)
  const [attacker, fighter] = [table.character(order.who), table.fightOf(order.who)?.fighters[order.who]]
  if (!attacker || !fighter || !mayMaim(table, declaredArm(attacker, fighter.intention), order)) return null
  const advice = weighOnce(matchup, offered).find((each) => each.picked === picked)
  if (!advice) return null
  const { value, low, high } = advice.grave
  return (
    <>
      {advice.isBest && <b className="rdd-best toned great">{t('rdd.bestOdds')}</b>}
      <OddsBar
        small
        caption={t(matchup.isKnown ? 'rdd.toMaim' : 'rdd.toMaim.standIn')}
        shares={[
          { label: t('rdd.verdict.serious'), tone: 'great', chance: value, margin: (high - low) / 2 },
          { label: t('rdd.verdict.light'), tone: 'plain', chance: 1 - value },
        ]}
      />
    </>
  )
}

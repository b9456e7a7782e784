import type { ReactNode } from 'react'
import type { Tone } from '../../../../engine/game.ts'
import type { OddsQuery } from '../../../../engine/runs/odds.ts'
import type { Id } from '../../../../engine/state.ts'
import { Refusal } from '../../../../engine/words/label.ts'
import { check, circumstances } from '../../../../games/lyonesse/checks/checks.ts'
import { type Call, commands } from '../../../../games/lyonesse/commands/index.ts'
import type { Event } from '../../../../games/lyonesse/events.ts'
import { type Ordeal, ordealOutcomes, testResistance } from '../../../../games/lyonesse/health/wounds.ts'
import { cast, castingOutcomes } from '../../../../games/lyonesse/magic/spells.ts'
import { rated } from '../../../../games/lyonesse/sheet/aptitudes.ts'
import type { Lyonesse, Play } from '../../../../games/lyonesse/types.ts'
import { playing, type Share, sharesOrRefuse, tried } from '../../../core/odds.ts'
import type { OptionProps } from '../../../core/screens.ts'
import { OddsBar } from '../../../parts/odds/odds-bar.tsx'
import { useGame } from '../table.ts'
import { type Translator, useT } from '../words.ts'

const tones = {
  success: 'good',
  tie: 'plain',
  failure: 'bad',
  unhurt: 'good',
  wounded: 'bad',
  dire: 'dire',
  castKept: 'great',
  castForgotten: 'good',
  uncastKept: 'bad',
  uncastForgotten: 'dire',
  'dealt.dire': 'great',
  'dealt.wounded': 'great',
  'dealt.unhurt': 'good',
  hit: 'good',
  won: 'good',
  lost: 'bad',
  missed: 'bad',
  'taken.unhurt': 'bad',
  'taken.wounded': 'dire',
  'taken.dire': 'dire',
} satisfies Record<string, Tone>
export type Outcome = keyof typeof tones

export function shareOf(t: Translator, outcome: Outcome): Omit<Share, 'chance'> {
  return { label: t(`lyo.odds.${outcome}`), tone: tones[outcome] }
}

interface OddsProps<O extends Outcome> extends OddsQuery<Lyonesse, O> {
  outcomes: readonly O[]
  caption?: string | undefined
  small?: boolean | undefined
}

/** Runs the rule itself. If the rule refuses, its reason stands in place of the odds. */
export function Odds<O extends Outcome>({ outcomes, caption, small, rule, settle }: OddsProps<O>): ReactNode {
  const t = useT()
  const { entities } = useGame()
  const shares = tried(() => sharesOrRefuse(entities, { rule, settle }, outcomes, (outcome) => shareOf(t, outcome)))
  if (!(shares instanceof Refusal)) return <OddsBar {...{ shares, caption, small }} />
  // A sheet that this seat may not read is simply absent: the odds stop there.
  if (shares.code === 'unknownCharacter') return !small && <small className="hint">{t('lyo.odds.secret')}</small>
  return <small className="toned bad">{t(shares.reason)}</small>
}

export const verdicts = ['success', 'failure'] as const

function verdictOf(event: Event): 'success' | 'tie' | 'failure' | undefined {
  if (event.type === 'succeeded') return 'success'
  if (event.type === 'failed') return 'failure'
  if (event.type !== 'compared') return undefined
  return event.total > event.against ? 'success' : event.total < event.against ? 'failure' : 'tie'
}

/** For a command that ends in a success, a failure, or two totals compared. */
export function CommandOdds({ call }: { call: Call }): ReactNode {
  return <Odds outcomes={['success', 'tie', 'failure']} rule={playing(commands, call, 'failure')} settle={verdictOf} />
}

interface Terms {
  aptitude: Id
  difficulty: number
  modifier: number
}

/** A check that the GM has called for. */
export function CalledOdds({ who, terms, points = 0 }: { who: Id; terms: Terms; points?: number }): ReactNode {
  const { aptitude, difficulty, modifier } = terms
  const rule = (play: Play): Outcome => {
    const character = play.character(who)
    const attempt = { ...rated(play, character, aptitude), for: 'check', rule: 'LYO-04', difficulty, points }
    return check(play, character, { ...attempt, modifiers: circumstances(modifier) }) > 0 ? 'success' : 'failure'
  }
  return <Odds small outcomes={verdicts} rule={rule} />
}

interface OrdealProps {
  who: Id
  ordeal: Ordeal
  points?: number
  /** False when a failure leaves no wound. */
  wounds?: boolean | undefined
  small?: boolean
}

export function OrdealOdds({ who, ordeal, points = 0, wounds = true, small }: OrdealProps): ReactNode {
  const t = useT()
  const rule = (play: Play): Outcome => testResistance(play, play.character(who), ordeal, points).outcome
  return (
    <Odds small={small} caption={wounds ? t('lyo.odds.ofUnhurt') : undefined} outcomes={ordealOutcomes} rule={rule} />
  )
}

export function CastingOdds({ who, spell }: { who: Id; spell: Id }): ReactNode {
  const t = useT()
  const rule = (play: Play): Outcome => cast(play, play.character(who), spell)
  return <Odds small caption={t('lyo.odds.ofCast')} outcomes={castingOutcomes} rule={rule} />
}

/** What so many points would do for the roll that a prompt is about. */
export function PointsOdds({ prompt: { who }, option }: OptionProps): ReactNode {
  const detail = (option.detail ?? {}) as { points?: number; ordeal?: Ordeal; wounds?: boolean; check?: Terms }
  const { points, ordeal, wounds, check: terms } = detail
  if (ordeal) return <OrdealOdds small {...{ who, ordeal, points, wounds }} />
  return terms && <CalledOdds {...{ who, terms, points }} />
}

import type { ReactNode } from 'react'
import { clone } from '../../../engine/data.ts'
import type { Id } from '../../../engine/state.ts'
import { exchange } from '../../../games/lyonesse/fight/exchange.ts'
import { flee, playTricks, pursuers } from '../../../games/lyonesse/fight/manoeuvres.ts'
import { stanceOf } from '../../../games/lyonesse/fight/stance.ts'
import { type Fight, type Pair, pairOf } from '../../../games/lyonesse/fight/state.ts'
import { useT } from '../../core/wording.tsx'
import { contestOf, contests, Odds, verdicts } from './odds.tsx'

interface BoutProps {
  /** As it would be with the choices on screen. */
  fight: Fight
  who: Id
}

/** The chance that `who` wins this round's roll against an opponent. It takes both sheets. */
export function BoutOdds({
  fight: given,
  who,
  opponent,
  caption,
}: BoutProps & { opponent: Id; caption?: string }): ReactNode {
  return (
    <Odds
      small
      caption={caption}
      outcomes={contests}
      rule={(play) => {
        const fight = clone(given)
        const [first, second] = [
          stanceOf(play, fight, play.character(who)),
          stanceOf(play, fight, play.character(opponent)),
        ]
        const bout = { fight, pair: pairOf(fight, who, opponent) as Pair, first, second }
        if (!playTricks(play, bout)) exchange(play, bout)
        return 'tie'
      }}
      settle={(event) => {
        const sign = 'who' in event && event.who === who ? 1 : -1
        if (event.type === 'compared') return contestOf(sign * (event.total - event.against))
        return event.type === 'unfaced' ? contestOf(sign) : undefined
      }}
    />
  )
}

export function FlightOdds({ fight: given, who, points }: BoutProps & { points: number }): ReactNode {
  const t = useT()
  return (
    <Odds
      outcomes={verdicts}
      caption={t('lyo.odds.ofEscape')}
      rule={(play) => {
        const fight = clone(given)
        const first = stanceOf(play, fight, play.character(who))
        first.fighter.flight = { points }
        const bouts = pursuers(fight, first).map((id) => {
          return {
            fight,
            pair: pairOf(fight, who, id) as Pair,
            first,
            second: stanceOf(play, fight, play.character(id)),
          }
        })
        flee(play, first, bouts)
        return first.fighter.fled ? 'success' : 'failure'
      }}
    />
  )
}

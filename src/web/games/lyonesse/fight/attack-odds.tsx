import type { ReactNode } from 'react'
import { clone } from '../../../../engine/data.ts'
import type { Id } from '../../../../engine/state.ts'
import { duelsOfFlight, flee } from '../../../../games/lyonesse/fight/manoeuvres.ts'
import { duelOdds, duelOutcomes, shotOdds, shotOutcomes } from '../../../../games/lyonesse/fight/odds.ts'
import { type Shot, shoot } from '../../../../games/lyonesse/fight/shooting.ts'
import { stanceOf } from '../../../../games/lyonesse/fight/stance.ts'
import type { Fight } from '../../../../games/lyonesse/fight/state.ts'
import type { Play } from '../../../../games/lyonesse/types.ts'
import { unlessRefused } from '../../../core/odds.ts'
import { OddsBar } from '../../../parts/odds/odds-bar.tsx'
import { useOdds } from '../../../parts/odds/use-odds.ts'
import { Odds, type Outcome, shareOf, verdicts } from '../checks/odds.tsx'
import { useGame } from '../table.ts'
import { useT } from '../words.ts'

interface DuelProps {
  /** As it would be with the choices on screen. */
  fight: Fight
  who: Id
}

/** This round against one opponent, down to the wound. */
export function DuelOdds({ fight, who, opponent, small }: DuelProps & { opponent: Id; small?: boolean }): ReactNode {
  const t = useT()
  const { entities } = useGame()
  const chances = useOdds([fight.fighters[who], who, opponent], () =>
    unlessRefused(() => duelOdds(entities, fight, who, opponent)),
  )
  if (!chances) return null
  const shares = duelOutcomes.map((outcome) => ({ ...shareOf(t, outcome), chance: chances[outcome] ?? 0 }))
  if (small) return <OddsBar small shares={shares} />
  const mayHit = Object.entries(chances).some(([outcome, chance]) => chance > 0 && /^(dealt|taken)/.test(outcome))
  return (
    <>
      <OddsBar shares={shares} caption={t('lyo.odds.ofWin')} />
      {mayHit && <small className="hint">{t('lyo.odds.noPoints')}</small>}
    </>
  )
}

export function ShotOdds({ who, shot }: { who: Id; shot: Shot }): ReactNode {
  const t = useT()
  const { entities } = useGame()
  const chances = useOdds([who, shot], () => unlessRefused(() => shotOdds(entities, who, shot)))
  // `Odds` says why a shot is refused.
  if (!chances)
    return <Odds outcomes={[]} rule={(play) => (shoot(play, play.character(who), shot) ? 'hit' : 'missed')} />
  const shares = shotOutcomes.map((outcome) => ({ ...shareOf(t, outcome), chance: chances[outcome] ?? 0 }))
  return (
    <>
      <OddsBar shares={shares} caption={t('lyo.odds.ofHit')} />
      <small className="hint">{t('hit' in chances ? 'lyo.odds.secretResistance' : 'lyo.odds.noPoints')}</small>
    </>
  )
}

export function FlightOdds({ fight: given, who, points }: DuelProps & { points: number }): ReactNode {
  const t = useT()
  const rule = (play: Play): Outcome => {
    const fight = clone(given)
    const runner = stanceOf(play, fight, play.character(who))
    runner.fighter.flight = { points }
    flee(play, runner, duelsOfFlight(play, fight, runner))
    return runner.fighter.fled ? 'success' : 'failure'
  }
  return <Odds outcomes={verdicts} caption={t('lyo.odds.ofEscape')} rule={rule} />
}

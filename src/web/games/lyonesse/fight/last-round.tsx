import type { ReactNode } from 'react'
import type { Tone } from '../../../../engine/game.ts'
import type { GameEvent, Id } from '../../../../engine/state.ts'
import type { Suffix } from '../../../../engine/words/label.ts'
import type { Fight } from '../../../../games/lyonesse/fight/state.ts'
import { Chip } from '../../../parts/layout.tsx'
import { useGame } from '../table.ts'
import { type Key, useT } from '../words.ts'

/** What a round can do to someone, from the mildest. */
const fates: [type: Suffix<Key, 'lyo.fate'>, tone: Tone][] = [
  ['unhurt', 'plain'],
  ['fled', 'plain'],
  ['disarmed', 'bad'],
  ['wounded', 'bad'],
  ['putOut', 'dire'],
  ['died', 'dire'],
]

function worstOf(events: readonly GameEvent[]): Map<Id, number> {
  const worst = new Map<Id, number>()
  for (const { type, who } of events) {
    const gravity = fates.findIndex(([fate]) => fate === type)
    if (who && gravity > (worst.get(who) ?? -1)) worst.set(who, gravity)
  }
  return worst
}

/** A round fills more of the log than can be seen at once, so its upshot is told in a line. */
export function LastRound({ fight }: { fight: Fight }): ReactNode {
  const t = useT()
  const table = useGame()
  const entries = table.log.entries.filter(
    (entry) =>
      entry.command === 'playRound' && entry.kind === 'action' && !entry.undone && entry.fight?.id === fight.id,
  )
  const start = entries.findLastIndex(({ events }) => events[0]?.type === 'roundBegins')
  if (fight.phase !== 'declarations' || start < 0) return null
  const worst = worstOf(entries.slice(start).flatMap(({ events }) => events))
  return (
    <p className="row lyo-last">
      <small>{t('lyo.lastRound', { round: fight.round - 1, count: worst.size })}</small>
      {[...worst].map(([who, gravity]) => {
        const [type, tone] = fates[gravity] as (typeof fates)[number]
        return (
          <Chip key={who} tone={tone}>
            {t(`lyo.fate.${type}`, { name: table.nameOf(who) })}
          </Chip>
        )
      })}
    </p>
  )
}

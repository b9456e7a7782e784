import type { ReactNode } from 'react'
import { keysOf } from '../../../../engine/data.ts'
import type { GameEvent, Id } from '../../../../engine/state.ts'
import type { Fight } from '../../../../games/lyonesse/fight/state.ts'
import { Chip } from '../../../parts/layout.tsx'
import { useGame } from '../table.ts'
import { useT } from '../words.ts'

/** What a round can do to someone, from the mildest. */
const tones = { unhurt: 'plain', fled: 'plain', disarmed: 'bad', wounded: 'bad', putOut: 'dire', died: 'dire' } as const
const fates = keysOf(tones)

function worstOf(events: readonly GameEvent[]): Map<Id, keyof typeof tones> {
  const worst = new Map<Id, keyof typeof tones>()
  for (const { type, who } of events) {
    const fate = who && fates.findLast((each) => each === type || each === worst.get(who))
    if (fate) worst.set(who, fate)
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
      {[...worst].map(([who, fate]) => (
        <Chip key={who} tone={tones[fate]}>
          {t(`lyo.fate.${fate}`, { name: table.nameOf(who) })}
        </Chip>
      ))}
    </p>
  )
}

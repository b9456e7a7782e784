import { inParty } from '../../engine/rules/roles.ts'
import './display.css'
import type { ReactNode } from 'react'
import { narrate } from '../../table/narration/narrate.ts'
import { awaitedAt, namesOf } from '../core/awaited.ts'
import { useTable } from '../core/table.ts'
import { capitalised, classes } from '../core/text.ts'
import { Card } from '../parts/card.tsx'
import { LogEntry } from '../table/log/entry.tsx'
import { useT } from '../words.ts'
import { Portrait } from './portrait.tsx'

const maxEntries = 6

/** For a television or a video call: what every player may see, large, with nothing to press. */
export function Display(): ReactNode {
  const t = useT()
  const table = useTable()
  const { game, screens, roster, log, pendings } = table
  const [fight] = table.fights
  const status = fight && screens.status(fight, table)
  const awaited = awaitedAt(table)
  const cast = roster.filter((seen) => inParty(seen) || table.fightOf(seen.id))
  return (
    <div className="display">
      <header>
        <h1>{table.campaign.name}</h1>
        <p>{capitalised(t(status?.label ?? game.time.date(table.clock.now)))}</p>
        {awaited.length > 0 && <p className="awaited">{t('ui.awaited', { names: namesOf(t, awaited) })}</p>}
        {table.status !== 'online' && <p className="toned dire">{t('ui.offline')}</p>}
      </header>
      <main>
        <ul className="cast">
          {[...cast.filter(inParty), ...cast.filter((seen) => !inParty(seen))].map((seen) => (
            <li key={seen.id} className={classes(seen.role, status?.awaited.includes(seen.id) && 'acting')}>
              <Portrait who={seen.id} />
              <div>
                <h2>{seen.name}</h2>
                <div className="vitals">
                  <screens.Vitals seen={seen} character={table.character(seen.id)} />
                </div>
              </div>
            </li>
          ))}
        </ul>
        <div className="news" inert>
          {pendings.map((pending) => (
            <article key={pending.id} className="entry">
              <Card sections={narrate(game, t, pending).slice(-1)} />
            </article>
          ))}
          {log.entries
            .filter(({ undone, audience }) => !undone && !audience)
            .slice(-maxEntries)
            .reverse()
            .map((entry) => (
              <LogEntry key={entry.id} entry={entry} />
            ))}
        </div>
      </main>
    </div>
  )
}

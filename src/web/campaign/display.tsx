import './display.css'
import type { ReactNode } from 'react'
import { narrate } from '../../table/narrate.ts'
import { awaitedAt, namesOf } from '../core/awaited.ts'
import { useTable } from '../core/table.ts'
import { capitalised, classes } from '../core/text.ts'
import { useT } from '../core/wording.tsx'
import { Card } from '../parts/card.tsx'
import { LogEntry } from '../table/entry.tsx'
import { Portrait } from './portrait.tsx'

const mostEntries = 6

/** For a television or a video call: what every player may see, large, with nothing to press. */
export function Display(): ReactNode {
  const t = useT()
  const table = useTable()
  const { game, screens, figures, log, pendings } = table
  const [fight] = table.fights
  const status = fight && screens.status(fight, table)
  const awaited = awaitedAt(table)
  const cast = figures.filter(({ id, role }) => role !== 'foe' || table.fightOf(id))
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
          {[...cast.filter(({ role }) => role !== 'foe'), ...cast.filter(({ role }) => role === 'foe')].map(
            (figure) => (
              <li key={figure.id} className={classes(figure.role, status?.awaited.includes(figure.id) && 'acting')}>
                <Portrait who={figure.id} />
                <div>
                  <h2>{figure.name}</h2>
                  <div className="vitals">
                    <screens.Vitals figure={figure} character={table.character(figure.id)} />
                  </div>
                </div>
              </li>
            ),
          )}
        </ul>
        <div className="news" inert>
          {pendings.map((pending) => (
            <article key={pending.id} className="entry">
              <Card sections={narrate(game, t, pending).slice(-1)} />
            </article>
          ))}
          {log.entries
            .filter(({ undone, audience }) => !undone && !audience)
            .slice(-mostEntries)
            .reverse()
            .map((entry) => (
              <LogEntry key={entry.id} entry={entry} />
            ))}
        </div>
      </main>
    </div>
  )
}

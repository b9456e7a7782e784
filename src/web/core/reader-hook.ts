import { useEffect, useState } from 'react'
import type { GameBasics } from '../../engine/game.ts'
import type { Context } from '../../engine/play.ts'
import type { Content } from '../../engine/rules/content.ts'
import { notify, reasonOf } from './notices.ts'
import { useTable } from './table.ts'

/** Makes a hook that gives a reader of the game's words. It is built once for all who use it, until the lists change. */
export function readerHook<Reader>(
  load: (game: GameBasics, context: Context) => Promise<Reader>,
): () => Reader | undefined {
  let latest: { game: GameBasics; content: Content; loading: Promise<Reader>; reader?: Reader } | undefined
  return () => {
    const { game, content, settings, clock, isGm } = useTable()
    const [loaded, setLoaded] = useState({ reader: latest?.game === game ? latest.reader : undefined })
    useEffect(() => {
      if (latest?.game !== game || latest.content !== content)
        latest = { game, content, loading: load(game, { content, settings, clock, isGm }) }
      const wanted = latest
      wanted.loading.then(
        (reader) => {
          wanted.reader = reader
          if (wanted === latest) setLoaded((before) => (before.reader === reader ? before : { reader }))
        },
        (thrown: unknown) => {
          latest = undefined
          notify(reasonOf(thrown), 'refusal')
        },
      )
    }, [game, content])
    return loaded.reader
  }
}

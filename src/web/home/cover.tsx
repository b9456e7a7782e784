import type { ReactNode } from 'react'
import { Preferences } from '../parts/preferences.tsx'
import { useT } from './words.ts'

/** The frame of every page that is not a table. */
export function Cover({ game, children }: { game?: string | undefined; children: ReactNode }): ReactNode {
  const t = useT()
  return (
    <div className="cover" data-game={game}>
      <header>
        <img src="icon.svg" alt="" width="56" height="56" />
        <h1>
          <a href="#/">Paravent</a>
        </h1>
        <p>{t('ui.tagline')}</p>
      </header>
      <main>{children}</main>
      <footer>
        <Preferences />
      </footer>
    </div>
  )
}

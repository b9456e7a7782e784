import { lazy, type ReactNode, Suspense, useEffect } from 'react'
import { useTheme } from './core/preferences.ts'
import { useRoute } from './core/route.ts'
import { Wording } from './core/wording.tsx'
import { Home, HostLink } from './home/home.tsx'
import { Join } from './home/join.tsx'
import { Boundary } from './parts/boundary.tsx'
import { Dialogs } from './parts/dialog.tsx'

const TablePage = lazy(async () => ({ default: (await import('./table/page.tsx')).TablePage }))

const OddsPage = lazy(async () => ({ default: (await import('./odds/page.tsx')).OddsPage }))

const ToolsPage = lazy(async () => ({ default: (await import('./tools/page.tsx')).ToolsPage }))

function Page(): ReactNode {
  const [page, argument] = useRoute()
  if (page === 'table' && argument) return <TablePage key={argument} place={argument} />
  if (page === 'odds') return <OddsPage />
  if (page === 'tools') return <ToolsPage />
  if (page === 'host' && argument) return <HostLink token={argument} />
  return <Dialogs>{page === 'join' && argument ? <Join key={argument} token={argument} /> : <Home />}</Dialogs>
}

export function App(): ReactNode {
  const [theme] = useTheme()
  useEffect(() => {
    document.documentElement.dataset.theme = theme
  }, [theme])
  return (
    <Wording>
      <Boundary>
        <Suspense>
          <Page />
        </Suspense>
      </Boundary>
    </Wording>
  )
}

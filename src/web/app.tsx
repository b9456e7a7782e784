import { type ReactNode, useEffect } from 'react'
import { useTheme } from './core/browser/preferences.ts'
import { go, useRoute } from './core/browser/route.ts'
import { useSignal } from './core/browser/signal.ts'
import { remember } from './core/browser/storage.ts'
import { call } from './core/network/api.ts'
import { attempt } from './core/notices.ts'
import { Wording } from './core/wording.tsx'
import { invited } from './home/invitation.ts'
import { Join } from './home/join.tsx'
import { Boundary } from './parts/boundary.tsx'
import { Dialogs } from './parts/dialog.tsx'
import { onDemand } from './parts/on-demand.ts'

const Home = onDemand('Home', () => import('./home/home.tsx'))
const Return = onDemand('Return', () => import('./home/return.tsx'))
const TablePage = onDemand('TablePage', () => import('./table/page.tsx'))
const OddsPage = onDemand('OddsPage', () => import('./tools/odds/page.tsx'))
const ToolsPage = onDemand('ToolsPage', () => import('./tools/page.tsx'))

/** Keeps the host's token, unless the server turns it down, and takes it out of the address bar. */
function HostLink({ token }: { token: string }): ReactNode {
  useEffect(() => {
    const keep = async (): Promise<void> => remember('host', (await call('POST host/token', token)).token)
    void attempt(keep).then(() => go('', { replace: true }))
  }, [token])
  return null
}

function Page(): ReactNode {
  const invitation = useSignal(invited)
  const [page, argument] = useRoute()
  if (page === 'table' && argument) return <TablePage key={argument} place={argument} />
  if (page === 'odds') return <OddsPage />
  if (page === 'tools') return <ToolsPage />
  if (page === 'host' && argument) return <HostLink token={argument} />
  if (page === 'seat')
    return (
      <Dialogs>
        <Return code={argument} />
      </Dialogs>
    )
  return <Dialogs>{invitation ? <Join key={invitation.token} {...invitation} /> : <Home />}</Dialogs>
}

export function App(): ReactNode {
  const [theme] = useTheme()
  useEffect(() => {
    document.documentElement.dataset.theme = theme
  }, [theme])
  return (
    <Wording>
      <Boundary>
        <Page />
      </Boundary>
    </Wording>
  )
}

import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { App } from './app.tsx'
import { warnOfCutPastes } from './core/browser/paste.ts'
import { listenForTaps } from './core/browser/second-taps.ts'
import { listenForShortcuts } from './core/browser/shortcuts.ts'

listenForShortcuts()
listenForTaps()
warnOfCutPastes()
createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
)

import { Printer } from 'lucide-react'
import type { ReactNode } from 'react'
import { PrintScreen, PrintSheet } from '../paper/dialogs.ts'
import { Button } from '../parts/button.tsx'
import { useOpen } from '../parts/dialog.tsx'
import type { Bare } from './context.ts'
import { useT, wordFor } from './words.ts'

export function PaperTool({ game }: Bare): ReactNode {
  const t = useT()
  const open = useOpen()
  return (
    <ul className="tiles">
      {Object.entries({ blank: PrintSheet, screen: PrintScreen }).map(([name, Print]) => (
        <li key={name}>
          <Button className="tile" onClick={() => open(<Print game={game} />)}>
            <span>
              <strong>{t(wordFor('ui.print', name))}</strong>
              <small>{t(wordFor('tools.paper', name))}</small>
            </span>
            <Printer aria-hidden />
          </Button>
        </li>
      ))}
    </ul>
  )
}

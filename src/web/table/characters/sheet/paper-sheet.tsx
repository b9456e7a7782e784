import './paper-sheet.css'
import { ClipboardCopy } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Character } from '../../../../engine/state.ts'
import { withWords } from '../../../core/more-words.tsx'
import { GridTable } from '../../../paper/grid.tsx'
import { Button } from '../../../parts/button.tsx'
import { Dialog, useOpen } from '../../../parts/dialog.tsx'
import { useT } from '../../../words.ts'
import { SheetText, useGrids } from './sheet-text.tsx'

function Grids({ character }: { character: Character }): ReactNode {
  const t = useT()
  const open = useOpen()
  // Paper leaves blank rows for a pencil.
  const grids = (useGrids(character) ?? [])
    .map((grid) => ({ ...grid, rows: grid.rows.filter((row) => row.some((cell) => cell !== '')) }))
    .filter(({ rows }) => rows.length > 0)
  const copy = (
    <Button icon={ClipboardCopy} onClick={() => open(<SheetText character={character} />)}>
      {t('ui.character.copy')}
    </Button>
  )
  return (
    <Dialog wide title={character.name} footer={copy}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it holds no control, and the keyboard must be able to scroll it */}
      <div className="sheet-entry" tabIndex={0}>
        {grids.map((grid, key) => (
          <div key={key} className={(grid.head?.length ?? 0) > 4 ? 'broad' : undefined}>
            <GridTable grid={grid} />
          </div>
        ))}
      </div>
    </Dialog>
  )
}

/** A sheet to read and not to play: that of someone offstage, whom no rule sees. */
export const PaperSheet = withWords(Grids)

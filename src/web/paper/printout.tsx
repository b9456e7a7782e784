import './style.css'
import { type CSSProperties, type ReactNode, useLayoutEffect, useRef, useState } from 'react'
import { createPortal } from 'react-dom'
import type { Grid } from '../../engine/formats/paper.ts'
import { classes } from '../core/text.ts'
import { Dialog } from '../parts/dialog.tsx'
import { type Fit, type Format, fit } from './fit.ts'
import { GridTable } from './grid.tsx'
import { useT } from './words.ts'

function Blocks({ grids, format, className }: { grids: Grid[]; format: Format; className: string }): ReactNode {
  return (
    <div className={className}>
      {grids.map((grid, key) => (
        <div key={key} className={classes('paper-block', grid.rows.length > format.maxUnbroken && 'paper-long')}>
          <GridTable grid={grid} />
        </div>
      ))}
    </div>
  )
}

interface PrintoutProps {
  title: string
  game: string
  format: Format
  header: ReactNode
  grids: Grid[]
}

function print(): boolean {
  window.print()
  // Phones go on reading the page after this has returned.
  return false
}

/** A preview, and beside the app the page itself, which is all that prints while the preview is open. */
export function Printout({ title, game, format, header, grids }: PrintoutProps): ReactNode {
  const t = useT()
  const page = useRef<HTMLDivElement>(null)
  const [fitted, setFitted] = useState<Fit>()
  useLayoutEffect(() => {
    if (page.current && grids.length > 0) setFitted(fit(page.current, format))
  }, [format, grids])

  const content = (
    <>
      <div className="paper-header">{header}</div>
      <Blocks className="paper-columns" format={format} grids={grids.filter(({ wide }) => !wide)} />
      <Blocks className="paper-wide" format={format} grids={grids.filter(({ wide }) => wide)} />
    </>
  )
  const className = `paper-page paper-${format.name}`
  const scale = (set?: Fit): CSSProperties =>
    ({ '--width': format.width, '--size': set?.size, '--columns': set?.columns, '--line': set?.line }) as CSSProperties

  return (
    <>
      <Dialog wide title={title} submit={t('print.submit')} onSubmit={print}>
        <p className="hint">{t('print.help')}</p>
        {fitted?.fits === false && <p className="toned bad">{t('print.tooLong', { pages: fitted.pages })}</p>}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard needs a stop here to scroll the dialog */}
        <div className="paper-preview" role="img" aria-label={t('print.preview')} tabIndex={0}>
          <div className={className} data-game={game} style={scale(fitted)}>
            {content}
          </div>
        </div>
      </Dialog>
      {createPortal(
        <div ref={page} className={`${className} paper-printed`} data-game={game} style={scale()}>
          {content}
        </div>,
        document.body,
      )}
    </>
  )
}

import './grid.css'
import type { ReactNode } from 'react'
import type { Cell, Grid } from '../../engine/formats/paper.ts'
import { cellText } from '../../table/narration/post.ts'
import { capitalised, classes } from '../core/text.ts'
import { type Translator, useT } from './words.ts'

/** Past this many characters, a cell reads as words: it may wrap, and its column is set to the left. */
const longestFigure = 12

function textOf(t: Translator, cell: Cell | undefined = ''): string {
  return cellText(t, cell)
}

/** In fives, to be counted at a glance. */
function Boxes({ boxes, ticked, label }: { boxes: number; ticked: number; label: string }): ReactNode {
  const all = Array.from({ length: boxes }, (_, index) => index)
  return (
    <span className="paper-boxes" role="img" aria-label={label}>
      {all
        .filter((index) => index % 5 === 0)
        .map((first) => (
          <span key={first}>
            {all.slice(first, first + 5).map((index) => (
              <i key={index} className={index < ticked ? 'ticked' : undefined} />
            ))}
          </span>
        ))}
    </span>
  )
}

function Content({ cell, isName }: { cell: Cell; isName: boolean }): ReactNode {
  const t = useT()
  const text = textOf(t, cell)
  if (typeof cell === 'object' && 'boxes' in cell) return <Boxes {...cell} label={text} />
  if (text.length <= longestFigure && !/\p{L}{3}/u.test(text)) return <span className="paper-figure">{text}</span>
  const shown = isName && typeof cell === 'object' && !/^d\d/.test(text) ? capitalised(text) : text
  return /\S{25}/.test(text) ? <span className="paper-unbroken">{shown}</span> : shown
}

/** One of a game's tables, on a page or on paper. */
export function GridTable({ grid: { title, head, rows } }: { grid: Grid }): ReactNode {
  const t = useT()
  const count = Math.max(head?.length ?? 0, ...rows.map((row) => row.length))
  const kinds = Array.from({ length: count }, (_, column) => {
    const longest = Math.max(0, ...rows.map((row) => textOf(t, row[column]).length))
    return classes((column === 0 || longest > longestFigure) && 'paper-words', longest === 0 && 'paper-blank')
  })

  const line = (row: Cell[], scope: 'row' | 'col'): ReactNode =>
    row.map((cell, column) => {
      const isName = scope === 'col' || column === 0
      const Tag = isName && textOf(t, cell) !== '' ? 'th' : 'td'
      return (
        <Tag
          key={column}
          scope={Tag === 'th' ? scope : undefined}
          className={kinds[column] || undefined}
          colSpan={column === row.length - 1 ? count - column : undefined}
        >
          <Content cell={cell} isName={isName} />
        </Tag>
      )
    })

  return (
    <table className="paper-grid">
      <caption>{capitalised(t(title))}</caption>
      {head && (
        <thead>
          <tr>{line(head, 'col')}</tr>
        </thead>
      )}
      <tbody>
        {rows.map((row, key) => (
          <tr key={key}>{line(row, 'row')}</tr>
        ))}
      </tbody>
    </table>
  )
}

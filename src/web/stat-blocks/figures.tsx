import './style.css'
import { Fragment, type ReactNode } from 'react'
import type { Character } from '../../engine/state.ts'
import type { Warning } from '../../table/stat-blocks/build.ts'
import type { PrintedItem, PrintedRow } from '../../table/stat-blocks/print.ts'
import type { StatBlockReader } from '../../table/stat-blocks/reader.ts'
import { useT } from './words.ts'

function Statement({ item: { name, figures } }: { item: PrintedItem }): ReactNode {
  return (
    <>
      {name}
      {name && figures && '\u00a0'}
      {figures.split(/(\S*\d\S*)/).map((part, index) => (index % 2 === 1 ? <b key={index}>{part}</b> : part))}
    </>
  )
}

function Line({ row: { heading, kind, items } }: { row: PrintedRow }): ReactNode {
  if (kind === 'scores') {
    return (
      <dl>
        {items.map(({ name, figures }, index) => (
          <div key={index}>
            <dt>{name}</dt>
            <dd>{figures}</dd>
          </div>
        ))}
      </dl>
    )
  }
  return (
    <p className={kind}>
      {heading && <i>{heading} </i>}
      {items.map((item, index) => (
        <Fragment key={index}>
          {index > 0 && (kind === 'attacks' ? <br /> : '\u00a0· ')}
          <Statement item={item} />
        </Fragment>
      ))}
    </p>
  )
}

interface FiguresProps {
  reader: StatBlockReader
  character: Character
  /** At the end of the name's line. */
  buttons?: ReactNode
  children?: ReactNode
}

/** A sheet, set as a rulebook sets a stat block. */
export function Figures({ reader, character, buttons, children }: FiguresProps): ReactNode {
  const { language } = useT()
  return (
    <div className="stat-block">
      <div className="name">
        <strong>{character.name}</strong>
        {buttons}
      </div>
      {reader.rows(character, language).map((row, index) => (
        <Line key={index} row={row} />
      ))}
      {children}
    </div>
  )
}

interface WarningsProps {
  warnings: readonly Warning[]
  /** Makes a button of each warning that has a place in the text. */
  onShow?(span: NonNullable<Warning['span']>): void
}

export function Warnings({ warnings, onShow }: WarningsProps): ReactNode {
  return (
    <ul className="block-warnings">
      {warnings.map(({ message, span }, index) => (
        <li key={index}>
          {span && onShow ? (
            <button type="button" onClick={() => onShow(span)}>
              {message}
            </button>
          ) : (
            message
          )}
        </li>
      ))}
    </ul>
  )
}

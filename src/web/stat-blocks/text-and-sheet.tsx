import { type ReactNode, useId, useRef } from 'react'
import type { ContentList } from '../../engine/rules/content.ts'
import type { Character } from '../../engine/state.ts'
import { tableLists } from '../../table/campaign/lists/lists.ts'
import type { StatBlock, StatBlockReader } from '../../table/stat-blocks/reader.ts'
import { MoreWords } from '../core/more-words.tsx'
import { type TableClient, useTable } from '../core/table.ts'
import { Figures, Warnings } from './figures.tsx'
import { useStatBlockReader } from './reader.ts'
import { useT, words } from './words.ts'

/** Shows a form once the reader and its words are there. */
export function WithReader({ children }: { children(reader: StatBlockReader): ReactNode }): ReactNode {
  const reader = useStatBlockReader()
  return <MoreWords words={words}>{reader && children(reader)}</MoreWords>
}

export function sheetNamed({ game }: TableClient, sheet: object | undefined, name: string): Character | undefined {
  return sheet && game.sheet.schema.safeParse({ ...sheet, id: 'block', name }).data
}

function firstOf(table: TableClient, t: ReturnType<typeof useT>, list: ContentList): Character | undefined {
  const [first = ''] = Object.keys(list.entries)
  const entry = list.get(table, first)
  return entry && sheetNamed(table, list.sheetOf?.(entry), t(list.label(table, first)))
}

interface TextAndSheetProps {
  reader: StatBlockReader
  text: string
  onChange(text: string): void
  block: StatBlock
  /** The list that it is for, whose first entry is shown as an example. */
  list?: ContentList | undefined
}

/** The text on one side, and on the other what it reads as. */
export function TextAndSheet({
  reader,
  text,
  onChange,
  list,
  block: { character, warnings },
}: TextAndSheetProps): ReactNode {
  const t = useT()
  const table = useTable()
  const id = useId()
  const input = useRef<HTMLTextAreaElement>(null)
  const isEmpty = text.trim() === ''
  const example =
    isEmpty && [list, tableLists(table.game).templates].map((each) => each && firstOf(table, t, each)).find(Boolean)

  function select({ start, end }: { start: number; end: number }): void {
    input.current?.focus()
    input.current?.setSelectionRange(start, end)
  }

  return (
    <div className="text-and-sheet">
      <label htmlFor={id} className="unseen">
        {t('block.text')}
      </label>
      <textarea
        id={id}
        ref={input}
        data-first
        spellCheck={false}
        autoCapitalize="off"
        placeholder={example ? `${t('block.placeholder')}\n\n${reader.print(example, t.language)}` : undefined}
        value={text}
        onChange={({ target }) => onChange(target.value)}
      />
      <div className="stack">
        {character && <Figures reader={reader} character={character} />}
        <div role="status">
          {isEmpty ? (
            <p className="hint">{t('block.empty')}</p>
          ) : warnings.length > 0 ? (
            <Warnings warnings={warnings} onShow={select} />
          ) : (
            <p className="toned good">{t('block.understood')}</p>
          )}
        </div>
      </div>
    </div>
  )
}

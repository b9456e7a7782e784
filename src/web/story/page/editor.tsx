import './editor.css'
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react'
import { maxPageLength, type Page } from '../../../table/story/page.ts'
import { useTable } from '../../core/table.ts'
import { SavingText } from '../../parts/forms/saving-text.tsx'
import { draftOf } from '../pages.ts'
import { useT } from '../words.ts'
import { bookmarkIn } from './bookmarks.ts'
import type { Mark } from './marks.ts'
import { Toolbar } from './toolbar.tsx'

/** Through the browser's own command where it can, so that Ctrl+Z takes it back. */
function rewrite(area: HTMLTextAreaElement, mark: Mark): void {
  const { from, to, text, select } = mark({ value: area.value, start: area.selectionStart, end: area.selectionEnd })
  area.focus()
  area.setSelectionRange(from, to)
  if (document.activeElement !== area || !document.execCommand('insertText', false, text)) {
    area.setRangeText(text, from, to, 'end')
    area.dispatchEvent(new Event('input', { bubbles: true }))
  }
  if (select) area.setSelectionRange(from + select[0], from + select[1])
}

export function Editor({ page, isUnsaved }: { page: Page; isUnsaved: boolean }): ReactNode {
  const t = useT()
  const table = useTable()
  const area = useRef<HTMLTextAreaElement>(null)
  const { id, format, shared } = page
  const apply = (mark: Mark): void => void (area.current && rewrite(area.current, mark))

  const start = useEffectEvent((text: HTMLTextAreaElement) => {
    const caret = Math.max(0, text.value.indexOf(bookmarkIn(table.place, id)?.words ?? ''))
    text.setSelectionRange(caret, caret)
    // A new page starts with its title.
    if (!document.activeElement?.matches('.page-title')) text.focus()
  })
  useEffect(() => void (area.current && start(area.current)), [])

  return (
    <div className="editor">
      {format && <Toolbar isGms={table.isGm && !shared} apply={apply} />}
      <SavingText
        ref={area}
        draft={draftOf(table, id)}
        saved={page.text}
        limit={maxPageLength}
        save={(typed) => table.send('editPage', { id, ...typed })}
        aria-label={t('story.page.text')}
        placeholder={t(table.isGm ? 'story.page.text.gm' : 'story.page.text.player')}
      />
      <p className="hint">
        {t(isUnsaved ? 'story.saving' : 'story.saved')} {t(shared ? 'story.readByAll' : 'story.readByYou')}
      </p>
    </div>
  )
}

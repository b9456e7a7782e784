import './editor.css'
import { ImagePlus, Scissors } from 'lucide-react'
import { type DragEvent, type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react'
import type { Id } from '../../../engine/state.ts'
import { maxPageLength, type Page } from '../../../table/story/page.ts'
import { ImportStory } from '../../adventure/dialogs.ts'
import { pastedMarkdown } from '../../adventure/paste.ts'
import { attempt, type Notice, notice, offerBack } from '../../core/notices.ts'
import { useTable } from '../../core/table.ts'
import { Button } from '../../parts/button.tsx'
import { useOpen } from '../../parts/dialog.tsx'
import type { Draft } from '../../parts/forms/draft.tsx'
import { FileButton } from '../../parts/forms/file-button.tsx'
import { SavingText, type Unsaved } from '../../parts/forms/saving-text.tsx'
import { addPicture } from '../../showing/pictures.ts'
import { draftOf, pagesOf } from '../pages.ts'
import { useGoTo } from '../place.ts'
import { useT } from '../words.ts'
import { bookmarkIn } from './bookmarks.ts'
import { block, type Mark } from './marks.ts'
import { longestTyped, rewrite } from './rewrite.ts'
import { Toolbar } from './toolbar.tsx'

const picturesAmong = ({ files }: DataTransfer): File[] => [...files].filter(({ type }) => type.startsWith('image/'))

export function Editor({ page, unsaved }: { page: Page; unsaved: Draft<Unsaved> }): ReactNode {
  const t = useT()
  const table = useTable()
  const [open, goTo] = [useOpen(), useGoTo()]
  const area = useRef<HTMLTextAreaElement>(null)
  const [isSending, setSending] = useState(false)
  const { id, format, shared } = page
  const isGms = table.isGm && !shared && format !== undefined
  const isTooLong = (unsaved.value?.text.length ?? 0) > maxPageLength
  const saving = isTooLong ? 'story.unsaved' : unsaved.value ? 'story.saving' : 'story.saved'
  const apply = (mark: Mark): void => void (area.current && rewrite(area.current, mark))

  const start = useEffectEvent((text: HTMLTextAreaElement) => {
    const caret = Math.max(0, text.value.indexOf(bookmarkIn(table.place, id)?.words ?? ''))
    text.setSelectionRange(caret, caret)
    // A new page starts with its title.
    if (!document.activeElement?.matches('.page-title')) text.focus()
  })
  useEffect(() => void (area.current && start(area.current)), [])

  // Only this editor can take a paste back, so the offer leaves with it.
  const offer = useRef<Notice>(undefined)
  useEffect(() => () => void (offer.current && notice.get() === offer.current && notice.set(undefined)), [])
  function offerPasteBack(text: string, takeBack: () => void): void {
    offerBack({ text }, takeBack)
    offer.current = notice.get()
  }

  async function insertPictures(files: File[]): Promise<void> {
    setSending(true)
    for (const file of files) await attempt(async () => apply(block(`![[${await addPicture(table, file)}]]`)))
    setSending(false)
  }

  /** A first heading names a page that is still blank. It stays in the text if others there have its rank. */
  function withoutTitle(markdown: string): string {
    const [heading, marks, title] = /^(#{1,3}) (.{1,80})\n+/.exec(markdown) ?? []
    if (!heading || page.title !== t('story.untitled') || area.current?.value) return markdown
    const hasPeers = marks !== '#' && markdown.includes(`\n${marks} `)
    // « Chapitre 1 » is no name for all the chapters.
    if (!(hasPeers && /\d|\bI\b/.test(title ?? ''))) void table.send('editPage', { id, title })
    return hasPeers ? markdown : markdown.slice(heading.length)
  }

  async function insertText(html: string, original: string): Promise<void> {
    const markdown = await pastedMarkdown({ html, text: original })
    const text = withoutTitle(markdown)
    const { value = '', selectionStart: from = 0, selectionEnd: to = 0 } = area.current ?? {}
    apply(() => ({ from, to, text }))
    const putBack = (earlier: string) => (): void => {
      const at = area.current?.value.indexOf(text) ?? -1
      if (at >= 0) apply(() => ({ from: at, to: at + text.length, text: earlier }))
    }
    if (from < to && text.length > longestTyped) offerPasteBack(t('story.replaced'), putBack(value.slice(from, to)))
    else if (markdown.trim() !== original.trim()) offerPasteBack(t('story.pasted'), putBack(original))
  }

  function paste(event: ClipboardEvent): void {
    const { clipboardData: data } = event
    if (!data) return
    const [html, text] = [data.getData('text/html'), data.getData('text/plain').replaceAll('\r\n', '\n')]
    // A word processor offers a picture of its text too.
    const pictures = isGms && !text.trim() ? picturesAmong(data) : []
    if (!format || (pictures.length === 0 && !text)) return
    event.preventDefault()
    void (pictures.length > 0 ? insertPictures(pictures) : attempt(() => insertText(html, text)))
  }

  // A new page has the focus in its title, where a GM may well paste the whole scenario.
  const pasteFromTitle = useEffectEvent((event: ClipboardEvent) => {
    const text = event.clipboardData?.getData('text/plain').trim() ?? ''
    const title = event.target
    if (!(title instanceof HTMLInputElement && title.matches('.page-title'))) return
    if (!format || (!text.includes('\n') && text.length <= title.maxLength)) return
    area.current?.focus()
    paste(event)
  })
  useEffect(() => {
    const listener = (event: ClipboardEvent): void => pasteFromTitle(event)
    addEventListener('paste', listener, { capture: true })
    return () => removeEventListener('paste', listener, { capture: true })
  }, [])

  /** The pages that come of it go under this one, which stays as it was saved. A blank one makes way for them. */
  function split(): void {
    const file = new File([unsaved.value?.text ?? ''], `${page.title.replaceAll('/', ' ')}.md`)
    const isBlank = page.text === '' && !pagesOf(table).some(({ parent }) => parent === id)
    const opened = (first: Id): void => {
      unsaved.keep(undefined)
      goTo({ type: 'page', id: first })
      if (isBlank) void table.send('tearPage', { id })
    }
    open(<ImportStory files={[file]} parent={isBlank ? page.parent : id} onImported={opened} />)
  }

  function drop(event: DragEvent): void {
    const pictures = isGms ? picturesAmong(event.dataTransfer) : []
    if (pictures.length === 0) return
    event.preventDefault()
    void insertPictures(pictures)
  }

  return (
    <div className="editor">
      {format && (
        <Toolbar page={id} isGms={isGms} apply={apply}>
          <FileButton small multiple look="quiet" icon={ImagePlus} accept="image/*" onPick={insertPictures}>
            {t('story.mark.picture')}
          </FileButton>
        </Toolbar>
      )}
      {isGms && isTooLong && (
        <Button small icon={Scissors} className="split" onClick={split}>
          {t('story.split')}
        </Button>
      )}
      <SavingText
        ref={area}
        draft={draftOf(table, id)}
        saved={page.text}
        limit={maxPageLength}
        save={(typed) => table.send('editPage', { id, ...typed })}
        aria-label={t('story.page.text')}
        placeholder={t(isGms ? 'story.page.text.gm' : 'story.page.text.player')}
        onPaste={({ nativeEvent }) => paste(nativeEvent)}
        onDrop={drop}
        onKeyDown={({ key, nativeEvent }) => key === 'Escape' && !nativeEvent.isComposing && goTo({ type: 'page', id })}
      />
      <p className="hint">
        {t(isSending ? 'story.picture.sending' : saving)} {t(shared ? 'story.readByAll' : 'story.readByYou')}
      </p>
    </div>
  )
}

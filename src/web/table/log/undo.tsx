import { Redo2, Undo2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { headline } from '../../../table/narration/narrate.ts'
import type { EntryView, PendingView } from '../../../table/protocol.ts'
import { absorbSecondTap } from '../../core/browser/second-taps.ts'
import { attempt, clearRefusal, notice, notify } from '../../core/notices.ts'
import { useTable } from '../../core/table.ts'
import { Button } from '../../parts/button.tsx'
import { Dialog, useClose, useOpen } from '../../parts/dialog.tsx'
import { useT, word } from '../../words.ts'

function ConfirmUndo({ entry, reverted }: { entry: EntryView; reverted: EntryView[] }): ReactNode {
  const t = useT()
  const { game, send } = useTable()
  const including = reverted.map(({ id }) => id)
  return (
    <Dialog
      title={t('ui.undo.several')}
      submit={t('ui.undo.all', { count: reverted.length })}
      onSubmit={() => send('undo', { entry: entry.id, including })}
    >
      <p>{t('ui.undo.dependants')}</p>
      <ol className="plain-list">
        {reverted.map((each) => (
          <li key={each.id}>{headline(game, t, each)}</li>
        ))}
      </ol>
    </Dialog>
  )
}

/** The latest thing that happened is an action that still waits, which Redo could not bring back. */
function UndoOrCancel({ entry, pending }: { entry: EntryView; pending: PendingView }): ReactNode {
  const t = useT()
  const { game, send } = useTable()
  const close = useClose()
  const undo = async (): Promise<unknown> => (await send('undo', { entry: entry.id })) && close()
  return (
    <Dialog
      title={t('ui.pending')}
      submit={t('ui.pending.cancel')}
      onSubmit={() => send('cancel', { pending: pending.id })}
      footer={<Button onClick={undo}>{t('ui.undo.earlier')}</Button>}
    >
      <p>{t('ui.undo.waiting', { waiting: headline(game, t, pending), earlier: headline(game, t, entry) })}</p>
    </Dialog>
  )
}

/** Undoes an entry of the log, after showing what else would go with it. */
export function UndoEntry({ entry }: { entry: EntryView }): ReactNode {
  const t = useT()
  const { connection } = useTable()
  const open = useOpen()

  async function undo(): Promise<void> {
    const reverted = await connection.query({ type: 'reverted', entry: entry.id })
    if (reverted.length > 1) open(<ConfirmUndo entry={entry} reverted={reverted} />)
    else await connection.send('undo', { entry: entry.id })
  }

  return (
    <Button
      look="quiet"
      small
      icon={Undo2}
      className="undo"
      label={t('ui.undo.entry')}
      onClick={() => absorbSecondTap(attempt(undo))}
    />
  )
}

function wasRefusedForDependants(): boolean {
  const label = notice.get()?.label
  return label !== undefined && 'key' in label && label.key === 'refusal.undoHasDependants'
}

export function UndoButtons(): ReactNode {
  const t = useT()
  const { game, view, pendings, connection, send } = useTable()
  const open = useOpen()
  const { undo, redo } = view.history ?? { undo: null, redo: null }
  const told = (entry: EntryView | null): { what: string } => ({ what: entry ? headline(game, t, entry) : '' })

  async function act(type: 'undo' | 'redo', entry: EntryView | null): Promise<void> {
    const pending = pendings.at(-1)
    if (type === 'undo' && entry && pending && pending.sentAt >= entry.sentAt)
      return open(<UndoOrCancel entry={entry} pending={pending} />)
    // Naming the entry keeps a tap from undoing what a player has done since the screen was drawn.
    const args = type === 'undo' ? { entry: entry?.id } : {}
    if (await send(type, args)) return notify(word(`ui.${type}.done`, told(entry)))
    if (!entry || !wasRefusedForDependants()) return
    clearRefusal()
    await attempt(async () =>
      open(<ConfirmUndo entry={entry} reverted={await connection.query({ type: 'reverted', entry: entry.id })} />),
    )
  }

  return (
    <>
      <Button
        className="undo-last"
        icon={Undo2}
        label={undo ? t('ui.undo.what', told(undo)) : t('ui.undo')}
        shortcut="Control+Z"
        disabled={!undo}
        onClick={() => act('undo', undo)}
      >
        <span>
          {t('ui.undo')} <small>{told(undo).what}</small>
        </span>
      </Button>
      {redo && (
        <Button
          icon={Redo2}
          label={t('ui.redo.what', told(redo))}
          shortcut="Control+Shift+Z"
          onClick={() => act('redo', redo)}
        />
      )}
    </>
  )
}

import { X } from 'lucide-react'
import {
  createContext,
  type FormEvent,
  isValidElement,
  type ReactNode,
  Suspense,
  use,
  useCallback,
  useEffect,
  useId,
  useRef,
  useState,
} from 'react'
import type { Translator } from '../../engine/words/translate.ts'
import { Signal, useSignal } from '../core/browser/signal.ts'
import { attempt, notice } from '../core/notices.ts'
import { classes } from '../core/text.ts'
import { CurrentTranslator } from '../core/translator.ts'
import { useT } from '../words.ts'
import { Boundary, Fault } from './boundary.tsx'
import { Button } from './button.tsx'
import { NoticeBar } from './notice-bar.tsx'

const Opener = createContext<(dialog: ReactNode, t: Translator) => void>(() => undefined)
const Closer = createContext((): void => undefined)

/** Gives the function that shows a dialog: `open(<Check who={id} />)`. Pass ids, so that it follows the table. */
export function useOpen(): (dialog: ReactNode) => void {
  const [open, t] = [use(Opener), use(CurrentTranslator)]
  return (dialog) => open(dialog, t)
}

/** For the component that renders a `Dialog`, or anything inside one. */
export function useClose(): () => void {
  return use(Closer)
}

/** The ids of the dialogs on screen, topmost last. One that was opened may be loading, or have nothing left to show. */
const onScreen = new Signal<string[]>([])

/** A notice goes in the topmost dialog, which hides the page, or else on the page. */
function NoticeIfOnTop({ dialog }: { dialog?: string }): ReactNode {
  return useSignal(onScreen).at(-1) === dialog && <NoticeBar />
}

interface Level {
  key: number
  dialog: ReactNode
  /** Its opener's, if that has words of its own. */
  t: Translator | undefined
}

let opened = 0

/** While a dialog loads, its button still takes taps: a second one asks for the same dialog again. */
function isSame(one: ReactNode, other: ReactNode): boolean {
  if (!isValidElement<Record<string, unknown>>(one) || !isValidElement<Record<string, unknown>>(other)) return false
  const names = Object.keys({ ...one.props, ...other.props })
  return one.type === other.type && names.every((name) => one.props[name] === other.props[name])
}

/** Shows the dialogs that its children open, each above the last. */
export function Dialogs({ children }: { children: ReactNode }): ReactNode {
  const pageT = use(CurrentTranslator)
  const [stack, setStack] = useState<Level[]>([])
  const open = useCallback(
    (dialog: ReactNode, t: Translator): void => {
      const level = { key: ++opened, dialog, t: t === pageT ? undefined : t }
      notice.set(undefined)
      setStack((below) => (isSame(below.at(-1)?.dialog, dialog) ? below : [...below, level]))
    },
    [pageT],
  )
  return (
    <Opener value={open}>
      {children}
      <NoticeIfOnTop />
      {stack.map(({ key, dialog, t = pageT }) => (
        <Closer key={key} value={() => setStack((all) => all.filter((level) => level.key !== key))}>
          <CurrentTranslator value={t}>
            <Boundary fallback={<FaultDialog />}>
              <Suspense>{dialog}</Suspense>
            </Boundary>
          </CurrentTranslator>
        </Closer>
      ))}
    </Opener>
  )
}

function FaultDialog(): ReactNode {
  return (
    <Dialog title="Paravent">
      <Fault />
    </Dialog>
  )
}

interface DialogProps {
  title: string
  /** At the end of the title's line: a `RuleLink`, mostly. */
  aside?: ReactNode
  /** Words the one filled button, which Enter presses too. */
  submit?: string
  /** The dialog closes unless this gives `false`. */
  onSubmit?(): Promise<boolean> | boolean
  /** It is closed without being sent. */
  onDismiss?(): void
  /** A text says why, beside the button. */
  disabled?: boolean | string | undefined
  /** Other buttons, before the filled one. */
  footer?: ReactNode
  wide?: boolean
  children?: ReactNode
}

export function Dialog({
  title,
  aside,
  submit,
  onSubmit,
  onDismiss,
  disabled,
  footer,
  wide,
  children,
}: DialogProps): ReactNode {
  const t = useT()
  const close = useClose()
  const ref = useRef<HTMLDialogElement>(null)
  // A selection that is dragged out of the dialog ends in a click beside it too.
  const isPressedBeside = useRef(false)
  const heading = useId()
  const [isBusy, setBusy] = useState(false)
  // Once a form has been filled in, a stray click beside it no longer closes it.
  const [isTouched, setTouched] = useState(false)

  useEffect(() => {
    const opener = document.activeElement
    const dialog = ref.current
    dialog?.showModal()
    const first = dialog?.querySelector<HTMLElement>('[data-first=true]') ?? dialog?.querySelector('[type=submit]')
    first?.focus({ preventScroll: true })
    return () => {
      // Real dice that this dialog asked for could not take the focus while it was open.
      const next = document.querySelector('[data-awaited=true]') ?? opener
      if (next instanceof HTMLElement) next.focus({ preventScroll: true })
    }
  }, [])

  useEffect(() => {
    onScreen.set([...onScreen.get(), heading])
    return () => onScreen.set(onScreen.get().filter((id) => id !== heading))
  }, [heading])

  async function send(event: FormEvent): Promise<void> {
    event.preventDefault()
    if (isBusy || disabled || !onSubmit) return
    setBusy(true)
    await attempt(async () => (await onSubmit()) && close())
    setBusy(false)
  }

  function dismiss(): void {
    if (!isBusy) onDismiss?.()
    close()
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it too. iPhones lack `closedby`, which would do this
    <dialog
      ref={ref}
      className={classes(wide && 'wide')}
      aria-labelledby={heading}
      onPointerDown={({ target }) => {
        isPressedBeside.current = target === ref.current
      }}
      onClick={({ target }) =>
        target === ref.current && isPressedBeside.current && !(isTouched && onSubmit) && dismiss()
      }
      onClose={dismiss}
    >
      <form onSubmit={send} onChange={() => setTouched(true)}>
        <header>
          <h2 id={heading}>{title}</h2>
          {aside}
          <Button look="quiet" icon={X} label={t('ui.close')} onClick={dismiss} />
        </header>
        <div className="body stack">{children}</div>
        <NoticeIfOnTop dialog={heading} />
        {(submit || footer) && (
          <footer>
            {typeof disabled === 'string' && <p className="hint obstacle">{disabled}</p>}
            {footer}
            {submit && (
              <Button submit look="primary" disabled={Boolean(disabled)}>
                {submit}
              </Button>
            )}
          </footer>
        )}
      </form>
    </dialog>
  )
}

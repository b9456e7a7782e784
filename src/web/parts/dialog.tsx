import { X } from 'lucide-react'
import {
  createContext,
  type FormEvent,
  isValidElement,
  type ReactNode,
  Suspense,
  use,
  useEffect,
  useId,
  useRef,
  useState,
} from 'react'
import { notice } from '../core/notices.ts'
import { classes } from '../core/text.ts'
import { useT } from '../words.ts'
import { Boundary } from './boundary.tsx'
import { Button } from './button.tsx'
import { NoticeBar } from './notice-bar.tsx'

const Opener = createContext<(dialog: ReactNode) => void>(() => undefined)
const Level = createContext({ isTop: false, close: (): void => undefined })

/** Gives the function that shows a dialog: `open(<Check who={id} />)`. Pass ids, so that it follows the table. */
export function useOpen(): (dialog: ReactNode) => void {
  return use(Opener)
}

/** For the component that renders a `Dialog`, or anything inside one. */
export function useClose(): () => void {
  return use(Level).close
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
  const [stack, setStack] = useState<{ key: number; dialog: ReactNode }[]>([])
  const [open] = useState(() => (dialog: ReactNode): void => {
    const level = { key: ++opened, dialog }
    notice.set(undefined)
    setStack((below) => (isSame(below.at(-1)?.dialog, dialog) ? below : [...below, level]))
  })
  return (
    <Opener value={open}>
      {children}
      {stack.length === 0 && <NoticeBar />}
      {stack.map(({ key, dialog }) => (
        <Level
          key={key}
          value={{
            isTop: key === stack.at(-1)?.key,
            close: () => setStack((all) => all.filter((level) => level.key !== key)),
          }}
        >
          <Boundary>
            <Suspense>{dialog}</Suspense>
          </Boundary>
        </Level>
      ))}
    </Opener>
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
  const { isTop, close } = use(Level)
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

  async function send(event: FormEvent): Promise<void> {
    event.preventDefault()
    if (isBusy || disabled || !onSubmit) return
    setBusy(true)
    const isDone = await onSubmit()
    setBusy(false)
    if (isDone) close()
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
        {isTop && <NoticeBar />}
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

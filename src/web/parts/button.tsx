import type { LucideIcon } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { attempt } from '../core/notices.ts'
import { classes } from '../core/text.ts'

export interface ButtonProps {
  /** While a promise that it returns is unsettled, further taps are ignored. If it fails, a notice says why. */
  onClick?: () => unknown
  /** `primary` is filled: one per view. `quiet` has no frame. */
  look?: 'primary' | 'quiet' | 'danger'
  icon?: LucideIcon
  /** Names a button that shows only its icon, or says more than its words. */
  label?: string
  /** As `aria-keyshortcuts` has it: `A`, `1`, `Control+K`. */
  shortcut?: string | undefined
  /** A text says why, on the button. */
  disabled?: boolean | string | undefined
  pressed?: boolean
  submit?: boolean
  small?: boolean
  className?: string
  children?: ReactNode
}

export function Button(props: ButtonProps): ReactNode {
  const { onClick, look, icon: Icon, label, shortcut, submit, children } = props
  const reason = typeof props.disabled === 'string' ? props.disabled : undefined
  const [isBusy, setBusy] = useState(false)

  function press(): void {
    const result = isBusy ? undefined : onClick?.()
    if (!(result instanceof Promise)) return
    setBusy(true)
    void attempt(() => result).then(() => setBusy(false))
  }

  return (
    <button
      type={submit ? 'submit' : 'button'}
      className={classes('button', look, props.small && 'small', !children && !reason && 'bare', props.className)}
      onClick={press}
      disabled={Boolean(props.disabled)}
      aria-description={reason}
      aria-busy={isBusy || undefined}
      aria-pressed={props.pressed}
      aria-label={label}
      aria-keyshortcuts={shortcut}
      title={label}
    >
      {Icon && <Icon aria-hidden />}
      {children}
      {reason && (
        <small className="reason" aria-hidden>
          {reason}
        </small>
      )}
      {shortcut?.length === 1 && children && <kbd aria-hidden>{shortcut}</kbd>}
    </button>
  )
}

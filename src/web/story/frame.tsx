import type { ReactNode } from 'react'

interface FrameProps {
  /** The button that opens the outline. */
  toggle: ReactNode
  title: ReactNode
  buttons?: ReactNode
  children: ReactNode
}

/** What is open in the Story tab, under its title's line. */
export function Frame({ toggle, title, buttons, children }: FrameProps): ReactNode {
  return (
    <article className="story-frame">
      <header>
        {toggle}
        {title}
        {buttons}
      </header>
      {children}
    </article>
  )
}

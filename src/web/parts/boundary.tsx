import { Component, type ReactNode } from 'react'
import { useT } from '../words.ts'
import { Button } from './button.tsx'
import { Empty } from './layout.tsx'

export function Fault(): ReactNode {
  const t = useT()
  return (
    <Empty text={t('ui.fault')}>
      <Button onClick={() => location.reload()}>{t('ui.reload')}</Button>
    </Empty>
  )
}

/** Keeps a fault in one part of the screen from blanking the rest. */
export class Boundary extends Component<{ fallback?: ReactNode; children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false }

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true }
  }

  override render(): ReactNode {
    return this.state.hasFailed ? (this.props.fallback ?? <Fault />) : this.props.children
  }
}

import { Check, TriangleAlert, X } from 'lucide-react'
import { type ReactNode, useEffect } from 'react'
import { useSignal } from '../core/browser/signal.ts'
import { notice } from '../core/notices.ts'
import { useT } from '../words.ts'
import { Button } from './button.tsx'

const lastsMs = { done: 3500, refusal: 10_000, offer: 30_000 }

export function NoticeBar(): ReactNode {
  const t = useT()
  const current = useSignal(notice)
  useEffect(() => {
    const timer = current && setTimeout(() => notice.set(undefined), lastsMs[current.takeBack ? 'offer' : current.kind])
    return () => clearTimeout(timer)
  }, [current])
  if (!current) return null
  const isRefusal = current.kind === 'refusal'
  return (
    <div className={`notice-bar ${current.kind}`} role={isRefusal ? 'alert' : 'status'}>
      {isRefusal ? <TriangleAlert aria-hidden /> : <Check aria-hidden />}
      <p>{t(current.label)}</p>
      {current.takeBack && (
        <Button
          small
          onClick={() => {
            notice.set(undefined)
            return current.takeBack?.()
          }}
        >
          {t('ui.takeBack')}
        </Button>
      )}
      <Button look="quiet" small icon={X} label={t('ui.dismiss')} onClick={() => notice.set(undefined)} />
    </div>
  )
}

import './seats.css'
import { Copy } from 'lucide-react'
import type { ReactNode } from 'react'
import { copy } from '../../core/browser/clipboard.ts'
import { useLoaded } from '../../core/browser/loading.ts'
import { useRemembered } from '../../core/browser/storage.ts'
import { withWords } from '../../core/more-words.tsx'
import { call } from '../../core/network/api.ts'
import { attempt } from '../../core/notices.ts'
import { useTable } from '../../core/table.ts'
import { Button } from '../../parts/button.tsx'
import { Dialog } from '../../parts/dialog.tsx'
import { useT, words } from './words.ts'

function Form(): ReactNode {
  const t = useT()
  const { place, token, seat } = useTable()
  // The server keeps only its hash. It may have been changed since, from another browser.
  const [kept, keep] = useRemembered(`code.${place}`, '')
  const { value: code, failure } = useLoaded(kept, async () =>
    kept && (await call('GET seat', kept)).seat.id === seat.id ? kept : '',
  )
  const renew = (): Promise<boolean> => attempt(async () => keep((await call('POST seat/code', token)).code))
  const link = new URL(`#/seat/${code}`, location.href).href
  if (code === undefined && !failure) return null
  return (
    <Dialog title={t('ui.personalLink')}>
      <p>{t('seats.link.help')}</p>
      {code && (
        <>
          <input readOnly aria-label={t('ui.personalLink')} value={link} onFocus={({ target }) => target.select()} />
          <p>
            {t('seats.link.code')} <strong className="personal-code">{code}</strong>
          </p>
        </>
      )}
      <div className="row">
        {code && (
          <Button look="primary" icon={Copy} onClick={() => copy(link)}>
            {t('ui.invite.copy')}
          </Button>
        )}
        <Button look={code ? 'quiet' : 'primary'} onClick={renew}>
          {t(code ? 'ui.invite.renew' : 'seats.link.make')}
        </Button>
      </div>
      <p className="hint">{t('seats.link.warning')}</p>
    </Dialog>
  )
}

/** What a player keeps, to get their seat back without the GM. */
export const PersonalLink = withWords(Form, words)

import { Copy } from 'lucide-react'
import { toDataURL } from 'qrcode'
import type { ReactNode } from 'react'
import { copy } from '../../core/browser/clipboard.ts'
import { useLoaded } from '../../core/browser/loading.ts'
import { Button } from '../../parts/button.tsx'
import { useT } from './words.ts'

export interface Invitation {
  token: string
  /** Voids it, and makes another. */
  renew(): Promise<void>
}

interface InvitationLinkProps {
  address: string
  invitation: Invitation
  /** Opens or closes this address. */
  button?: ReactNode
  /** Says who can reach it. */
  children: ReactNode
}

/** The invitation at one address, as a QR code and as a link. */
export function InvitationLink({ address, invitation, button, children }: InvitationLinkProps): ReactNode {
  const t = useT()
  const link = `${address}#/join/${invitation.token}`
  const { value: image } = useLoaded(link, () => toDataURL(link, { margin: 2, scale: 6 }))
  return (
    <div className="invite">
      <img className="qr" src={image} alt={t('ui.invite.code')} width="220" height="220" />
      <div className="stack">
        {children}
        <input readOnly aria-label={t('ui.invite.link')} value={link} onFocus={({ target }) => target.select()} />
        <div className="row">
          <Button icon={Copy} onClick={() => copy(link)}>
            {t('ui.invite.copy')}
          </Button>
          {button}
          <Button look="quiet" onClick={invitation.renew}>
            {t('ui.invite.renew')}
          </Button>
        </div>
      </div>
    </div>
  )
}

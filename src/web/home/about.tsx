import './about.css'
import { Copy, Power } from 'lucide-react'
import type { ReactNode } from 'react'
import { copy } from '../core/browser/clipboard.ts'
import { useLoaded } from '../core/browser/loading.ts'
import { call } from '../core/network/api.ts'
import { attempt } from '../core/notices.ts'
import { Wording } from '../core/wording.tsx'
import { Button } from '../parts/button.tsx'
import { Dialog, useOpen } from '../parts/dialog.tsx'
import { useT, words } from './words.ts'

interface Props {
  host: string
  onQuit(): void
}

function Quit({ host, onQuit }: Props): ReactNode {
  const t = useT()
  const quit = (): Promise<boolean> => attempt(() => call('POST host/quit', host).then(onQuit))
  return (
    <Dialog title={t('home.quit')} submit={t('home.quit.submit')} onSubmit={quit}>
      <p>{t('home.quit.help')}</p>
    </Dialog>
  )
}

function Facts(props: Props): ReactNode {
  const t = useT()
  const open = useOpen()
  const { value } = useLoaded(props.host, () => call('GET host', props.host))
  if (!value) return null
  return (
    <section className="about">
      <p>
        <strong>{t('home.version', { version: value.version })}</strong> {t('home.folder')} <code>{value.data}</code>{' '}
        <Button look="quiet" small icon={Copy} label={t('home.folder.copy')} onClick={() => copy(value.data)} />
      </p>
      <Button icon={Power} onClick={() => open(<Quit {...props} />)}>
        {t('home.quit')}
      </Button>
    </section>
  )
}

function StoppedText(): ReactNode {
  const t = useT()
  return (
    <main className="farewell" aria-live="polite">
      <h1>{t('home.stopped')}</h1>
      <p>{t('home.stopped.help')}</p>
    </main>
  )
}

/** The version, the data folder and Quit. */
export function About(props: Props): ReactNode {
  return (
    <Wording more={words}>
      <Facts {...props} />
    </Wording>
  )
}

/** Its words came with `About`'s: there is no server left to send any. */
export function Stopped(): ReactNode {
  return (
    <Wording more={words}>
      <StoppedText />
    </Wording>
  )
}

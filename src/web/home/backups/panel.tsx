import './style.css'
import { ArchiveRestore, CircleAlert, CircleCheck, CircleDashed, DatabaseBackup, FolderSync } from 'lucide-react'
import type { ReactNode } from 'react'
import type { BackupState } from '../../../table/backups.ts'
import { call } from '../../core/network/api.ts'
import { notify } from '../../core/notices.ts'
import { Wording } from '../../core/wording.tsx'
import { Button } from '../../parts/button.tsx'
import { useOpen } from '../../parts/dialog.tsx'
import { useAttempt } from '../attempt.ts'
import { Alarms } from './alarms.tsx'
import { BringBack } from './bring-back.tsx'
import { ChooseFolder } from './second-folder.tsx'
import { type BackupProps, following, JobProgress, useBackups, useWatching, useWhen } from './state.tsx'
import { useT, words } from './words.ts'

const icons = { good: CircleCheck, plain: CircleDashed, dire: CircleAlert }

interface FactProps {
  tone: keyof typeof icons
  text: string
  detail: string
  children: ReactNode
}

function Fact({ tone, text, detail, children }: FactProps): ReactNode {
  const Icon = icons[tone]
  return (
    <div className={`backup-fact ${tone}`}>
      <Icon aria-hidden />
      <p role={tone === 'dire' ? 'alert' : undefined}>
        <strong>{text}</strong> <small>{detail}</small>
      </p>
      <div className="row">{children}</div>
    </div>
  )
}

function LastBackup({ state, ...props }: BackupProps & { state: BackupState }): ReactNode {
  const [t, when, open] = [useT(), useWhen(), useOpen()]
  const attempt = useAttempt()
  const { latest, failure, backups } = state
  const last = latest === undefined ? t('backups.none') : t('backups.latest', { when: when(latest) })

  async function backUp(): Promise<void> {
    notify({ text: t('backups.made', await following(props.host, call('POST backups', props.host))) })
  }

  return (
    <Fact
      tone={failure ? 'dire' : latest === undefined ? 'plain' : 'good'}
      text={failure ? t('backups.failed') : last}
      detail={failure ? `${t(failure)} ${last}` : t('backups.how')}
    >
      {props.taken.length > 0 && (
        <Button look="quiet" icon={DatabaseBackup} onClick={() => attempt(backUp)}>
          {t('backups.make')}
        </Button>
      )}
      {backups.length > 0 && (
        <Button look="quiet" icon={ArchiveRestore} onClick={() => open(<BringBack {...props} />)}>
          {t('backups.bringBack')}
        </Button>
      )}
    </Fact>
  )
}

function LastCopy({ host, second }: { host: string; second: BackupState['second'] }): ReactNode {
  const [t, when, open] = [useT(), useWhen(), useOpen()]

  function fact(): Omit<FactProps, 'children'> {
    if (!second) return { tone: 'plain', text: t('backups.second.none'), detail: t('backups.second.why') }
    const { folder, latest, failure } = second
    if (failure)
      return { tone: 'dire', text: t('backups.second.failed'), detail: `${t(failure)} ${t('backups.second.retries')}` }
    if (latest === undefined) return { tone: 'plain', text: t('backups.second.waiting'), detail: folder }
    return { tone: 'good', text: t('backups.second.latest', { when: when(latest) }), detail: folder }
  }

  return (
    <Fact {...fact()}>
      <Button look="quiet" icon={FolderSync} onClick={() => open(<ChooseFolder host={host} />)}>
        {t(second ? 'backups.second.change' : 'backups.second.choose')}
      </Button>
    </Fact>
  )
}

function Panel(props: BackupProps): ReactNode {
  const [t, open, state] = [useT(), useOpen(), useBackups()]
  if (!state) return null
  // A newcomer has nothing to back up. One who comes from another computer has a folder to name.
  if (props.taken.length + state.backups.length === 0 && !state.second) {
    return (
      <Button look="quiet" icon={FolderSync} onClick={() => open(<ChooseFolder host={props.host} />)}>
        {t('backups.second.find')}
      </Button>
    )
  }
  return (
    <section className="backups" aria-label={t('backups.title')}>
      <LastBackup {...props} state={state} />
      <LastCopy host={props.host} second={state.second} />
      <JobProgress />
    </section>
  )
}

/** How the host's backups stand. `changes` counts what they have done to their campaigns. */
export function BackupPanel({ changes, ...props }: BackupProps & { changes: number }): ReactNode {
  useWatching(props.host, changes)
  return (
    <Wording more={words}>
      <Panel {...props} />
    </Wording>
  )
}

/** For a dialog that may start a long job. */
export function BackupProgress({ host }: { host: string }): ReactNode {
  useWatching(host, undefined, true)
  return (
    <Wording more={words}>
      <JobProgress />
    </Wording>
  )
}

/** What the host must deal with before anything else. */
export function BackupAlarms(props: BackupProps): ReactNode {
  return (
    <Wording more={words}>
      <Alarms {...props} />
    </Wording>
  )
}

import { ArchiveRestore, TriangleAlert, Wrench } from 'lucide-react'
import type { ReactNode } from 'react'
import type { DamagedCampaign } from '../../../table/backups.ts'
import { call } from '../../core/network/api.ts'
import { notify } from '../../core/notices.ts'
import { Button } from '../../parts/button.tsx'
import { Dialog, useOpen } from '../../parts/dialog.tsx'
import { useAttempt } from '../attempt.ts'
import { BringBack } from './bring-back.tsx'
import { type BackupProps, following, JobProgress, useBackups, useWhen } from './state.tsx'
import { useT } from './words.ts'

function Alarm({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="backup-alarm dire" role="alert">
      <TriangleAlert aria-hidden />
      <h2>{title}</h2>
      {children}
    </div>
  )
}

function Repair({ host, onChange }: BackupProps): ReactNode {
  const t = useT()
  const attempt = useAttempt()

  async function repair(): Promise<void> {
    await following(host, call('POST repair', host))
    onChange()
    notify({ text: t('backups.repair.done') })
  }

  return (
    <Dialog title={t('backups.damage')} submit={t('backups.repair')} onSubmit={() => attempt(repair)}>
      <p>{t('backups.repair.help')}</p>
      <p>{t('backups.repair.kept')}</p>
      <JobProgress />
    </Dialog>
  )
}

function Damaged({ campaign, ...props }: BackupProps & { campaign: DamagedCampaign }): ReactNode {
  const [t, when, open] = [useT(), useWhen(), useOpen()]
  const { id, name, losses, whole } = campaign
  return (
    <li>
      <p>
        <strong>{t('backup.damaged', { name, ...losses })}</strong>{' '}
        {whole ? t('backups.damage.whole', { when: when(whole.madeAt) }) : t('backups.damage.noWhole')}
      </p>
      {whole && (
        <Button
          icon={ArchiveRestore}
          label={t('backups.damage.bringBackNamed', { name })}
          onClick={() => open(<BringBack {...props} backup={whole.name} campaign={id} />)}
        >
          {t('backups.damage.bringBack')}
        </Button>
      )}
    </li>
  )
}

export function Alarms(props: BackupProps): ReactNode {
  const [t, open, state] = [useT(), useOpen(), useBackups()]
  const attempt = useAttempt()
  if (!state) return null
  const { host } = props
  const { damage, disk, folder, emptiedAt } = state
  return (
    <>
      {emptiedAt !== undefined && (
        <Alarm title={t('backups.emptied')}>
          <p>{t('backups.emptied.help')}</p>
          <div className="row">
            <Button icon={ArchiveRestore} onClick={() => open(<BringBack {...props} before={emptiedAt} />)}>
              {t('backups.bringBack')}
            </Button>
            <Button look="quiet" onClick={() => attempt(() => following(host, call('DELETE backups/notice', host)))}>
              {t('backups.emptied.dismiss')}
            </Button>
          </div>
        </Alarm>
      )}
      {damage && (
        <Alarm title={t('backups.damage')}>
          {damage.length > 0 && (
            <ul className="lines">
              {damage.map((campaign) => (
                <Damaged key={campaign.id} campaign={campaign} {...props} />
              ))}
            </ul>
          )}
          <p>{t(damage.length > 0 ? 'backups.damage.rest' : 'backups.damage.nothingLost')}</p>
          <div className="row">
            <Button icon={Wrench} onClick={() => open(<Repair {...props} />)}>
              {t('backups.repair')}
            </Button>
          </div>
        </Alarm>
      )}
      {disk !== 'sound' && (
        <Alarm title={t(`backups.${disk}`)}>
          <p>{t(`backups.${disk}.help`, { folder })}</p>
        </Alarm>
      )}
    </>
  )
}

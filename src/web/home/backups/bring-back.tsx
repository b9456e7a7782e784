import { type ReactNode, useState } from 'react'
import { gameTitle } from '../../../games/index.ts'
import type { CampaignInBackup } from '../../../table/backups.ts'
import { useLoaded } from '../../core/browser/loading.ts'
import { call } from '../../core/network/api.ts'
import { notify } from '../../core/notices.ts'
import { Dialog } from '../../parts/dialog.tsx'
import { Select } from '../../parts/forms/inputs.tsx'
import { Chip } from '../../parts/layout.tsx'
import { Problem } from '../../parts/problem.tsx'
import { useAttempt } from '../attempt.ts'
import { type BackupProps, following, JobProgress, useBackups, useWhen } from './state.tsx'
import { useT } from './words.ts'

/** What leaves room for a date in a name of 80 characters. */
const longestName = 55

interface CampaignsProps {
  campaigns: CampaignInBackup[]
  chosen: CampaignInBackup | undefined
  onChoose(id: string): void
}

function Campaigns({ campaigns, chosen, onChoose }: CampaignsProps): ReactNode {
  const [t, when] = [useT(), useWhen()]
  if (campaigns.length === 0) return <p>{t('backups.bringBack.empty')}</p>
  return (
    <fieldset className="field">
      <legend>{t('backups.bringBack.campaign')}</legend>
      <div className="backup-campaigns">
        {campaigns.map(({ id, name, game, playedAt, losses }) => (
          <label key={id} data-game={game}>
            <input type="radio" name="campaign" checked={id === chosen?.id} onChange={() => onChoose(id)} />
            <span>
              <strong>{name}</strong> {losses && <Chip tone="dire">{t('backups.bringBack.damaged')}</Chip>}
              <small>{t('backups.bringBack.played', { game: gameTitle(game), when: when(playedAt) })}</small>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  )
}

/** It opens on `backup` and `campaign` if they are given, and else on the latest backup, or the last `before` a time. */
export function BringBack(props: BackupProps & { backup?: string; campaign?: string; before?: number }): ReactNode {
  const { host, taken, onChange, before = Number.POSITIVE_INFINITY } = props
  const t = useT()
  const attempt = useAttempt()
  const backups = useBackups()?.backups ?? []
  // The file that a restore or a repair has replaced may well be damaged.
  const latest = backups.find(({ reason, madeAt }) => madeAt <= before && !reason.startsWith('before-re'))
  const [backup, setBackup] = useState(props.backup ?? (latest ?? backups[0])?.name ?? '')
  const [campaign, setCampaign] = useState(props.campaign)
  const {
    value: campaigns,
    failure,
    key: listed,
  } = useLoaded(backup, () => call('GET backups/:id', host, undefined, backup))
  const chosen = campaigns?.find(({ id }) => id === campaign) ?? campaigns?.[0]
  const dated = (time: number, options: Intl.DateTimeFormatOptions): string =>
    new Intl.DateTimeFormat(t.language, options).format(time)
  const nameOf = ({ name, playedAt }: CampaignInBackup): string =>
    taken.includes(name) ? `${name.slice(0, longestName).trim()} (${dated(playedAt, { dateStyle: 'medium' })})` : name

  async function bringBack(wanted: CampaignInBackup): Promise<void> {
    const name = nameOf(wanted)
    await following(host, call('POST backups/:id/restore', host, { campaign: wanted.id, name }, backup))
    onChange()
    notify({ text: t('backups.bringBack.done', { name }) })
  }

  return (
    <Dialog
      title={t('backups.bringBack')}
      submit={t('backups.bringBack.submit')}
      disabled={!chosen || listed !== backup}
      onSubmit={() => chosen !== undefined && attempt(() => bringBack(chosen))}
    >
      <p>{t('backups.bringBack.help')}</p>
      <Select
        label={t('backups.bringBack.backup')}
        value={backup}
        onChange={setBackup}
        options={backups.map(({ name, madeAt, reason }) => ({
          value: name,
          label: `${dated(madeAt, { dateStyle: 'long', timeStyle: 'short' })} · ${t(`backup.reason.${reason}`)}`,
        }))}
      />
      <Problem label={failure} />
      {campaigns && <Campaigns campaigns={campaigns} chosen={chosen} onChoose={setCampaign} />}
      {chosen && nameOf(chosen) !== chosen.name && (
        <p className="hint">{t('backups.bringBack.name', { name: nameOf(chosen) })}</p>
      )}
      <JobProgress />
    </Dialog>
  )
}

import { type ReactNode, useState } from 'react'
import { languages } from '../../../../engine/words/translate.ts'
import type { DiscordStatus } from '../../../../table/distance.ts'
import { useHostToken } from '../../../core/browser/places.ts'
import { call } from '../../../core/network/api.ts'
import { useTable } from '../../../core/table.ts'
import { Button } from '../../../parts/button.tsx'
import { Dialog } from '../../../parts/dialog.tsx'
import { Choices, Flag, TextInput } from '../../../parts/forms/inputs.tsx'
import { Problem } from '../../../parts/problem.tsx'
import { useT, word } from '../words.ts'
import { useChange, useDistance } from './use-distance.ts'

function Form({ allowed, language: linked, trouble }: DiscordStatus): ReactNode {
  const t = useT()
  const { token } = useTable()
  const [host] = useHostToken()
  // A secret, so it is not kept as a draft.
  const [webhook, setWebhook] = useState('')
  const [language, setLanguage] = useState(t.language)
  const [change, refusal] = useChange()
  const mayLink = allowed && !linked

  async function link(): Promise<boolean> {
    if (await change(() => call('PUT discord/webhook', token, { webhook, language }))) setWebhook('')
    // It stays open, to say that it worked.
    return false
  }

  const unlink = (): Promise<boolean> => change(() => call('DELETE discord/webhook', token))
  return (
    <Dialog
      title={t('discord.title')}
      {...(mayLink && { submit: t('discord.link'), disabled: webhook.trim() === '', onSubmit: link })}
      footer={linked && <Button onClick={unlink}>{t('discord.unlink')}</Button>}
    >
      <p>{t('discord.help')}</p>
      {host && (
        <Flag
          label={t('discord.allow')}
          hint={t('discord.allow.help')}
          value={allowed}
          onChange={(value) => void change(() => call('PUT discord', host, { allowed: value }))}
        />
      )}
      {!host && !allowed && <p>{t('refusal.discordNotAllowed')}</p>}
      {mayLink && (
        <>
          <TextInput
            first
            label={t('discord.webhook')}
            hint={t('discord.webhook.help')}
            maxLength={500}
            value={webhook}
            onChange={setWebhook}
          />
          <Choices
            label={t('discord.language')}
            options={languages.map((value) => ({ value, label: t(`discord.language.${value}`) }))}
            value={language}
            onChange={setLanguage}
          />
        </>
      )}
      {allowed && linked && (
        <p role="status" className="toned good">
          {t('discord.linked', { language: linked })}
        </p>
      )}
      <Problem label={refusal ?? (trouble && word(`discord.${trouble.cause}`))} />
    </Dialog>
  )
}

export function DiscordChannel(): ReactNode {
  const distance = useDistance()
  return distance && <Form {...distance.discord} />
}

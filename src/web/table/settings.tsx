import type { ReactNode } from 'react'
import type { SettingValue } from '../../engine/state.ts'
import { withWords } from '../core/more-words.tsx'
import { useTable } from '../core/table.ts'
import { Dialog } from '../parts/dialog.tsx'
import { ResumedDraft, useDraft } from '../parts/forms/draft.tsx'
import { Choices, TextInput } from '../parts/forms/inputs.tsx'
import { SettingInput } from '../parts/forms/setting-input.tsx'
import { RuleLink } from '../parts/rule.tsx'
import { useT, wordFor } from '../words.ts'

type Changed = Record<string, SettingValue | undefined>

/** Players may read them too. */
function SettingsForm(): ReactNode {
  const t = useT()
  const { game, settings, campaign, isGm, send, place } = useTable()
  const draft = useDraft<{ name?: string; changed?: Changed }>(`${place}.settings`)
  const { name = campaign.name, changed = {} } = draft.value ?? {}
  const setName = (name: string): void => draft.keep({ ...draft.value, name })
  const setChanged = (changed: Changed): void => draft.keep({ ...draft.value, changed })
  const values = { ...settings, ...changed }
  const presets = Object.entries(game.presets)
  const preset = presets.find(([, each]) => Object.entries(each).every(([key, value]) => values[key] === value))?.[0]

  async function save(): Promise<boolean> {
    const edits = Object.entries(changed).flatMap(([key, value]) =>
      value === settings[key] ? [] : [{ path: [key], value }],
    )
    if (name !== campaign.name && !(await send('renameCampaign', { name }))) return false
    if (edits.length > 0 && !(await send('editSettings', { edits }))) return false
    draft.keep(undefined)
    return true
  }

  return (
    <Dialog wide title={t('ui.settings')} submit={isGm ? t('ui.save') : undefined} onSubmit={save}>
      <ResumedDraft draft={draft} />
      {isGm && <TextInput label={t('ui.campaignName')} maxLength={80} value={name} onChange={setName} />}
      {isGm && presets.length > 0 && (
        <Choices
          label={t('ui.settings.rules')}
          hint={preset && t(wordFor('preset', `${preset}.help`))}
          options={presets.map(([value]) => ({ value, label: t(wordFor('preset', value)) }))}
          value={preset ?? ''}
          onChange={(chosen) => setChanged({ ...changed, ...game.presets[chosen] })}
        />
      )}
      <ul className="lines settings">
        {Object.entries(game.settings).map(([key, setting]) => (
          <li key={key}>
            <fieldset disabled={!isGm}>
              <SettingInput
                name={key}
                setting={setting}
                value={values[key]}
                onChange={(value) => setChanged({ ...changed, [key]: value })}
              />
            </fieldset>
            <RuleLink rule={setting.rule} />
          </li>
        ))}
      </ul>
    </Dialog>
  )
}

export const Settings = withWords(SettingsForm)

import type { ReactNode } from 'react'
import type { Setting } from '../../engine/rules/settings.ts'
import type { SettingValue } from '../../engine/state.ts'
import { MoreWords } from '../core/more-words.tsx'
import { useTable } from '../core/table.ts'
import { Dialog } from '../parts/dialog.tsx'
import { ResumedDraft, useDraft } from '../parts/forms/draft.tsx'
import { Choices, Flag, NumberInput, TextInput } from '../parts/forms/inputs.tsx'
import { RuleLink } from '../parts/rule.tsx'
import { useT, wordFor } from '../words.ts'

type Changed = Record<string, SettingValue | undefined>

interface InputProps {
  name: string
  setting: Setting
  value: SettingValue | undefined
  onChange(value: SettingValue | undefined): void
}

function Input({ name, setting, value, onChange }: InputProps): ReactNode {
  const t = useT()
  const words = { label: t(wordFor('setting', name)), hint: t(wordFor('setting', `${name}.help`)), onChange }
  if ('min' in setting)
    return <NumberInput {...words} min={setting.min} max={setting.max} value={value as number | undefined} />
  if (!('choices' in setting)) return <Flag {...words} value={value === true} />
  const options = setting.choices.map((choice) => ({
    value: choice,
    label: t(wordFor('setting', `${name}.${choice}`)),
  }))
  return <Choices {...words} options={options} value={value} />
}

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
              <Input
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

export function Settings(): ReactNode {
  return (
    <MoreWords>
      <SettingsForm />
    </MoreWords>
  )
}

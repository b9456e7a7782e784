import { type ReactNode, useState } from 'react'
import type { Game } from '../../engine/game.ts'
import { recommendedSettings } from '../../engine/rules/settings.ts'
import type { Id } from '../../engine/state.ts'
import { gameTitle, loadGame } from '../../games/index.ts'
import { useLoaded, useNeeded } from '../core/browser/loading.ts'
import { placeKey, takePlace } from '../core/browser/places.ts'
import { call } from '../core/network/api.ts'
import { attempt } from '../core/notices.ts'
import { Wording } from '../core/wording.tsx'
import { Dialog } from '../parts/dialog.tsx'
import { Choices, Select, TextInput } from '../parts/forms/inputs.tsx'
import { useT, wordFor } from './words.ts'

function Form({ host, game }: { host: string; game: Game }): ReactNode {
  const t = useT()
  const presets = Object.keys(game.presets)
  const [name, setName] = useState('')
  const [preset, setPreset] = useState(presets[0] ?? '')
  const [listsOf, setListsOf] = useState<Id>()
  const { value: campaigns = [] } = useLoaded('', () => call('GET campaigns', host))
  const sameGame = campaigns.filter((each) => each.game === game.id).map(({ id, name }) => ({ value: id, label: name }))

  async function create(): Promise<void> {
    const campaign = { game: game.id, name: name.trim() || t('ui.home.defaultName') }
    const { id, token } = await call('POST campaigns', host, {
      ...campaign,
      settings: { ...recommendedSettings(game.settings), ...game.presets[preset] },
      listsOf,
    })
    takePlace(placeKey(id, 'gm'), { ...campaign, token })
  }

  return (
    <Dialog title={gameTitle(game.id)} submit={t('ui.home.create')} onSubmit={() => attempt(create)}>
      <TextInput
        first
        label={t('ui.campaignName')}
        placeholder={t('ui.home.defaultName')}
        maxLength={80}
        value={name}
        onChange={setName}
      />
      {presets.length > 0 && (
        <div className="stack">
          <Choices
            label={t('ui.settings.rules')}
            hint={t('ui.home.presetLater')}
            options={presets.map((value) => ({ value, label: t(wordFor('preset', value)) }))}
            value={preset}
            onChange={setPreset}
          />
          {presets.map((each) => (
            <p key={each} className="hint">
              <b>{t(wordFor('preset', each))}.</b> {t(wordFor('preset', `${each}.help`))}
            </p>
          ))}
        </div>
      )}
      {sameGame.length > 0 && (
        <Select
          label={t('ui.home.lists')}
          hint={t('ui.home.lists.help')}
          options={[{ value: undefined, label: t('ui.home.lists.none') }, ...sameGame]}
          value={listsOf}
          onChange={setListsOf}
        />
      )}
    </Dialog>
  )
}

export function NewCampaign({ host, game: id }: { host: string; game: string }): ReactNode {
  const game = useNeeded(id, () => loadGame(id))
  return (
    game && (
      <Wording game={game}>
        <div data-game={id}>
          <Form host={host} game={game} />
        </div>
      </Wording>
    )
  )
}

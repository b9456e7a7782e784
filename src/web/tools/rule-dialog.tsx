import type { ReactNode } from 'react'
import type { GameBasics } from '../../engine/game.ts'
import { Wording } from '../core/wording.tsx'
import { Dialog } from '../parts/dialog.tsx'
import { OriginChip, RuleBody, useRulebook } from './rule-entry.tsx'
import { toolWording } from './wording.ts'
import { useT } from './words.ts'

interface Props {
  game: GameBasics
  id: string
}

function Entry({ game, id }: Props): ReactNode {
  const t = useT()
  const { value: rules, failure } = useRulebook(game)
  if (!rules && !failure) return null
  const rule = rules?.find((each) => each.id === id)
  if (!rule) return <Dialog title={id}>{t(failure ?? 'ui.rule.unknown')}</Dialog>
  return (
    <Dialog title={rule.title} wide={rule.tables.some(({ wide }) => wide)}>
      <p className="row">
        <OriginChip rule={rule} />
        <small>{id}</small>
      </p>
      <RuleBody rule={rule} />
    </Dialog>
  )
}

export function OneRule(props: Props): ReactNode {
  return (
    <Wording game={props.game} more={toolWording}>
      <Entry {...props} />
    </Wording>
  )
}

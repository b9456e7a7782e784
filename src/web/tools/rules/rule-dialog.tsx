import type { ReactNode } from 'react'
import type { GameBasics } from '../../../engine/game.ts'
import type { Rule } from '../../../table/narration/rulebook.ts'
import { Wording } from '../../core/wording.tsx'
import { Dialog } from '../../parts/dialog.tsx'
import { useT, words } from '../words.ts'
import { OriginChip, RuleBody, useRulebook } from './rule-entry.tsx'

interface Props {
  game: GameBasics
  id: string
}

function Origin({ rule }: { rule: Rule }): ReactNode {
  return (
    <p className="row">
      <OriginChip rule={rule} />
      <small>{rule.id}</small>
    </p>
  )
}

function Entry({ game, id }: Props): ReactNode {
  const t = useT()
  const { value: rules, failure } = useRulebook(game)
  if (!rules && !failure) return null
  const rule = rules?.find((each) => each.id === id)
  if (!rule) return <Dialog title={id}>{t(failure ?? 'ui.rule.unknown')}</Dialog>
  return (
    <Dialog title={rule.title} wide={rule.tables.some(({ wide }) => wide)}>
      <Origin rule={rule} />
      <RuleBody rule={rule} />
    </Dialog>
  )
}

export function OneRule(props: Props): ReactNode {
  return (
    <Wording game={props.game} more={words}>
      <Entry {...props} />
    </Wording>
  )
}

function Card({ game, id }: Props): ReactNode {
  const rule = useRulebook(game).value?.find((each) => each.id === id)
  return (
    rule && (
      <>
        <Origin rule={rule} />
        <RuleBody rule={rule} />
      </>
    )
  )
}

/** The same with no dialog around it. */
export function RuleCard(props: Props): ReactNode {
  return (
    <Wording game={props.game} more={words}>
      <Card {...props} />
    </Wording>
  )
}

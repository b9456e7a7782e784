// RDD-70, RDD-73: what marks and signs draw on the map.
import {
  CircleOff,
  Coins,
  Droplets,
  Flag,
  Footprints,
  Gift,
  type LucideIcon,
  Route,
  Shield,
  Sparkles,
} from 'lucide-react'
import { type Cell, cells, cellsOf } from '../../../../../games/reve-de-dragon/magic/dreamlands/map.ts'
import type { Acts } from '../../../../../games/reve-de-dragon/magic/marks/acts.ts'
import { cellsOfMark } from '../../../../../games/reve-de-dragon/magic/marks/mark-effects.ts'
import { markName } from '../../../../../games/reve-de-dragon/magic/marks/mark-lists.ts'
import type { Person } from '../../../../../games/reve-de-dragon/sheet/sheet.ts'
import type { Translator } from '../words.ts'

// biome-ignore format: a table reads best in rows
export const badgeIcons = {
  void: CircleOff, quest: Flag, sign: Sparkles, water: Droplets, dry: Footprints, toll: Coins, gift: Gift, jump: Route,
  safe: Shield,
} satisfies Record<string, LucideIcon>

export interface Badge {
  kind: keyof typeof badgeIcons
  name: string
}

function kindOf({ water, quest, jump, reserve, encounter, cost }: Acts): Badge['kind'] {
  if (water) return water.checks > 0 ? 'water' : 'dry'
  if (quest) return 'quest'
  if (jump) return 'jump'
  if (reserve) return 'safe'
  if (encounter) return 'gift'
  return cost ? 'toll' : 'void'
}

/** For each cell, the most pressing first. What holds everywhere would only clutter the map. */
export function badgesOf(t: Translator, { marks, signs }: Person): Record<Cell, Badge[]> {
  const badges: Record<Cell, Badge[]> = {}
  const order = Object.keys(badgeIcons)
  function add(where: Cell[], badge: Badge): void {
    for (const cell of where.length < cells.length ? where : [])
      badges[cell] = [...(badges[cell] ?? []), badge].sort((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind))
  }
  for (const mark of Object.values(marks))
    if (mark.acts) add(cellsOfMark(mark), { kind: kindOf(mark.acts), name: t(markName(mark)) })
  const terrains = new Set(Object.values(signs).flatMap((sign) => sign.terrains ?? []))
  add([...terrains].flatMap(cellsOf), { kind: 'sign', name: t('rdd.badge.sign') })
  return badges
}

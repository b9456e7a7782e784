import {
  Bone,
  Castle,
  ChevronsDown,
  Droplet,
  Landmark,
  type LucideIcon,
  Mountain,
  MountainSnow,
  Rainbow,
  Skull,
  Sprout,
  Sun,
  Trees,
  Waves,
  Wheat,
} from 'lucide-react'
import { type KeyboardEvent, type ReactNode, useRef } from 'react'
import { keysOf, own } from '../../../../../engine/data.ts'
import { range } from '../../../../../engine/formats/paper.ts'
import { cellName } from '../../../../../games/reve-de-dragon/magic/dreamlands/cell-names.ts'
import {
  type Cell,
  cells,
  columns,
  isCell,
  placeOf,
  type Terrain,
  terrainOf,
  terrains,
} from '../../../../../games/reve-de-dragon/magic/dreamlands/map.ts'
import { classes } from '../../../../core/text.ts'
import { useGame } from '../../table.ts'
import { useT } from '../words.ts'
import { type Badge, badgeIcons } from './badges.ts'
import { useInSight } from './in-sight.ts'

// biome-ignore format: a table reads best in rows
const icons: Record<Terrain, LucideIcon> = {
  city: Castle, sanctuary: Landmark, plains: Wheat, bridge: Rainbow, hills: Mountain, forest: Trees,
  mountains: MountainSnow, desert: Sun, river: Waves, lake: Droplet, marsh: Sprout, chasm: ChevronsDown,
  necropolis: Skull, wasteland: Bone,
}

// A hexagon is 40 wide and 34 high; the margin holds the letters and numbers.
const [across, down, margin] = [30, 17, 14]
const hexagon = '-19,0 -9.5,-16.2 9.5,-16.2 19,0 9.5,16.2 -9.5,16.2'
const arrows: Record<string, [number, number]> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
}

function centre(cell: Cell): string {
  const { x, y } = placeOf(cell)
  return `translate(${margin + 20 + x * across} ${margin + (y + 1) * down})`
}

function CellBadge({ kind }: Pick<Badge, 'kind'>): ReactNode {
  const Icon = badgeIcons[kind]
  return (
    <g className={`rdd-badge ${kind}`}>
      <rect x={-16} y={-16} width={13} height={13} rx={6.5} />
      <Icon aria-hidden x={-14} y={-14} size={9} strokeWidth={3} />
    </g>
  )
}

interface MapProps {
  here: Cell | null
  isVisiting: boolean
  selected: Cell | null
  reachable: readonly Cell[]
  /** Where the chosen spell can be cast. */
  suited: readonly Cell[]
  reserves: Record<Cell, unknown>
  bonuses: Record<Cell, number>
  badges: Record<Cell, Badge[]>
  onSelect(cell: Cell): void
  /** Enter, or a second tap, on a cell that can be reached. */
  onGo(cell: Cell): void
}

/** RDD-59 */
export function DreamMap(props: MapProps): ReactNode {
  const { here, selected, reachable, suited, reserves, bonuses, badges, onSelect, onGo } = props
  const t = useT()
  const table = useGame()
  const drawing = useRef<SVGSVGElement>(null)
  const cursor = selected ?? here ?? 'G8'
  useInSight(drawing, selected ?? (props.isVisiting ? here : null))

  function onKeyDown(event: KeyboardEvent, cell: Cell): void {
    const arrow = own(arrows, event.key)
    if (!arrow && event.key !== 'Enter' && event.key !== ' ') return
    event.preventDefault()
    const next = arrow ? `${columns[placeOf(cell).x + arrow[0]]}${Number(cell.slice(1)) + arrow[1]}` : cell
    if (!arrow && reachable.includes(cell)) onGo(cell)
    else if (isCell(next)) {
      onSelect(next)
      drawing.current?.querySelector<SVGElement>(`[data-cell="${next}"]`)?.focus()
    }
  }

  function hex(cell: Cell): ReactNode {
    const Icon = icons[terrainOf(cell)]
    const bonus = own(bonuses, cell)
    const marked = own(badges, cell) ?? []
    const states = {
      here: cell === here,
      reachable: reachable.includes(cell),
      suited: suited.includes(cell),
      reserve: cell in reserves,
    }
    const active = keysOf(states).filter((state) => states[state])
    const name = [
      t(cellName(table, cell)),
      ...marked.map(({ name }) => name),
      ...active.map((state) => t(`rdd.map.${state}`)),
      ...(bonus ? [t('remark.cellBonus', { bonus })] : []),
    ]
    return (
      // biome-ignore lint/a11y/useSemanticElements: a drawing has no button element
      <g
        key={cell}
        role="button"
        tabIndex={cell === cursor ? 0 : -1}
        aria-label={name.join(', ')}
        aria-pressed={cell === selected}
        data-cell={cell}
        className={classes(`rdd-${terrainOf(cell)}`, ...active, ...marked.map(({ kind }) => `marked-${kind}`))}
        transform={centre(cell)}
        onClick={() => (cell === selected && states.reachable ? onGo(cell) : onSelect(cell))}
        onKeyDown={(event) => onKeyDown(event, cell)}
      >
        <title>{name[0]}</title>
        <polygon points={hexagon} />
        {states.here && <circle r={12.5} />}
        <Icon aria-hidden x={-8} y={bonus ? -12 : -8} size={16} />
        {bonus && <text y={13}>{`+${bonus}`}</text>}
        {states.reserve && <path className="reserve" d="M11 -16l5 5-5 5-5-5z" />}
        {marked[0] && <CellBadge kind={marked[0].kind} />}
      </g>
    )
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: a drawing has no fieldset
    <svg
      ref={drawing}
      className={classes('rdd-map', suited.length > 0 && 'filtered')}
      viewBox="0 0 416 526"
      role="group"
      aria-label={t('rdd.dream.title')}
    >
      <g aria-hidden className="axes">
        {columns.map((letter, x) => (
          <text key={letter} x={margin + 20 + x * across} y={10}>
            {letter}
          </text>
        ))}
        {range(1, 15).map((row) => (
          <text key={row} x={7} y={margin + (2 * row - 1) * down + 3}>
            {row}
          </text>
        ))}
      </g>
      {cells.map(hex)}
      {selected && <polygon className="cursor" points={hexagon} transform={centre(selected)} />}
    </svg>
  )
}

export function Legend(): ReactNode {
  const t = useT()
  return (
    <>
      <ul className="rdd-legend">
        {terrains.map((terrain) => {
          const Icon = icons[terrain]
          return (
            <li key={terrain} className={`rdd-${terrain}`}>
              <Icon aria-hidden /> {t(`terrain.${terrain}`)}
            </li>
          )
        })}
      </ul>
      <ul className="rdd-legend">
        {keysOf(badgeIcons).map((kind) => {
          const Icon = badgeIcons[kind]
          return (
            <li key={kind}>
              <Icon aria-hidden /> {t(`rdd.badge.${kind}`)}
            </li>
          )
        })}
      </ul>
      <p className="hint">{t('rdd.map.help')}</p>
    </>
  )
}

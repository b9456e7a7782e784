import { HeartPulse } from 'lucide-react'
import type { ComponentType, ReactNode } from 'react'
import { inParty } from '../../engine/rules/roles.ts'
import type { CharacterView } from '../../table/protocol.ts'
import type { ScreenTypes } from '../core/commands.ts'
import type { CharacterProps } from '../core/screens.ts'
import { type TableClient, useTable } from '../core/table.ts'
import { Empty } from './layout.tsx'

interface CareListProps<G extends ScreenTypes> {
  /** Nothing for whoever needs no care. The lowest first figure comes first; the next ones break ties. */
  urgency(patient: CharacterProps<G>, table: TableClient<G>): number[] | undefined
  Patient: ComponentType<CharacterProps<G>>
  /** Says that nobody is hurt. */
  empty: string
  /** The roster, by default. */
  among?: CharacterView<G['look']>[]
}

/** The living who need care, by urgency, and the party before its foes. */
export function CareList<G extends ScreenTypes>({ urgency, Patient, empty, among }: CareListProps<G>): ReactNode {
  const table = useTable<G>()
  const patients = (among ?? table.roster)
    .flatMap((seen) => {
      const patient = { seen, character: table.character(seen.id) }
      const rank = !table.screens.isDead(seen.look) && urgency(patient, table)
      return rank ? { patient, rank: [Number(!inParty(seen)), ...rank] } : []
    })
    .sort((a, b) => a.rank.map((figure, index) => figure - (b.rank[index] ?? 0)).find(Boolean) ?? 0)
  if (patients.length === 0) return <Empty icon={HeartPulse} text={empty} />
  return patients.map(({ patient }) => <Patient key={patient.seen.id} {...patient} />)
}

import { useLayoutEffect } from 'react'
import type { Want } from '../../../table/protocol.ts'
import { useTable } from '../table.ts'
import { hasArrived } from './wants.ts'

/** Has the view hold these parts, up to date, while the component is shown. True once they have come. */
export function useWanted(...given: (Want | false | undefined)[]): boolean {
  const { connection, view } = useTable()
  const wants = given.filter((want): want is Want => Boolean(want))
  const key = JSON.stringify(wants)
  useLayoutEffect(() => connection.want(JSON.parse(key)), [connection, key])
  return hasArrived(view, wants)
}

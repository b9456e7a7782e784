/** The parts `<kind>:<id>` of a view. */
export function partsOfKind<Part>(view: object, kind: string): Part[] {
  return Object.entries(view).flatMap(([key, part]) => (key.startsWith(`${kind}:`) && part ? part : []))
}

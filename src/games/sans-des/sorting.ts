/** A stable sort in place. On the short, nearly sorted lists of a turn, `sort` takes several times as long. */
export function sortFew<T>(items: T[], compare: (a: T, b: T) => number): T[] {
  for (let next = 1; next < items.length; next++) {
    const item = items[next] as T
    let at = next
    for (; at > 0 && compare(items[at - 1] as T, item) > 0; at--) items[at] = items[at - 1] as T
    items[at] = item
  }
  return items
}

/** Whether a lean view holds the part of this key only while it is wanted. */
export function isOnDemand(key: string): boolean {
  return /^(?:(?:page|shown|picture|away|evening)(?:Head)?:|handed$|evenings$)/.test(key)
}

/** The latest evenings, whose summaries come with the list of them all. */
export const recentEvenings = 12

/** A refusal or a warning, as data: `describe` puts it into words. */
export type Problem = { key: string; params: Record<string, string | number> }

/** Gives one face, from 1 to `sides`. */
export type DieSource = (sides: number) => number

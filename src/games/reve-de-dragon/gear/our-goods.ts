// The goods that ship with the lists. All are ours: the game's own are for the GM to bring.

export const everydayGoods = {
  rope: { encumbrance: 0.4, price: 0.3 },
  grapnel: { encumbrance: 0.5, price: 1 },
  lantern: { encumbrance: 0.3, price: 1.2 },
  lampOil: { encumbrance: 0.1, price: 0.06 },
  torch: { encumbrance: 0.1, price: 0.02 },
  candle: { encumbrance: 0.02, price: 0.01 },
  tinderbox: { encumbrance: 0.05, price: 0.25 },
  blanket: { encumbrance: 0.4, price: 0.6 },
  cloak: { encumbrance: 0.3, price: 1.5 },
  boots: { encumbrance: 0.3, price: 2 },
  pot: { encumbrance: 0.5, price: 0.9 },
  spade: { encumbrance: 0.8, price: 1 },
  fishingLine: { encumbrance: 0.02, price: 0.12 },
  sewingKit: { encumbrance: 0.02, price: 0.15 },
  inkAndQuill: { encumbrance: 0.05, price: 0.5 },
  parchment: { encumbrance: 0.01, price: 0.1 },
  soap: { encumbrance: 0.05, price: 0.05 },
  mirror: { encumbrance: 0.05, price: 2.5 },
  flute: { encumbrance: 0.05, price: 0.8 },
  lockpicks: { encumbrance: 0.05, price: 3 },
}

export const ourContainers = {
  knapsack: { capacity: 8, encumbrance: 0.4, price: 0.8 },
  beltPouch: { capacity: 0.4, encumbrance: 0.05, price: 0.15 },
  panniers: { capacity: 16, encumbrance: 1.5, price: 2 },
}

export const ourVehicles = {
  handcart: { resistance: 9, structure: 6, crew: 1, capacity: 20, price: 6 },
  reedPunt: { resistance: 7, structure: 5, crew: 2, capacity: 35, price: 9 },
}

export const ourGems = {
  dewStone: { size: 3, purity: 6, quality: 1 },
  sleepersEye: { size: 8, purity: 4, quality: 3 },
}

export const ourDishes = {
  waysideSoup: { level: 1, sustenance: 4, exoticism: 0 },
  ferrymansPie: { level: 4, sustenance: 6, exoticism: 0 },
  candiedSlugs: { level: 5, sustenance: 2, exoticism: -3 },
}

export const ourBooks = {
  itinerary: { difficulty: -1, target: 5, encumbrance: 0.3, price: 3 },
  herbal: { difficulty: -4, target: 12, encumbrance: 0.6, price: 8 },
}

/** A task's name is plain text, so these are the same in every language. */
export const ourBookTitles = { itinerary: 'Itinerarium Somnii', herbal: 'Herbarium Palustre' }

const byList = { book: ourBooks, container: ourContainers, vehicle: ourVehicles, gem: ourGems, dish: ourDishes }

/** The message that names each of them, by its `entryLink`. */
export const ourGoodKeys = new Map(
  Object.entries(byList).flatMap(([list, entries]) =>
    Object.keys(entries).map((id) => [`${list}:${id}`, `${list}.${id}`]),
  ),
)

/** Points of birth and death. */
export type Diagram = [birth: number, death: number][];

/** Between two concepts, by their numbers. Its length is 1 − support. */
export interface Link {
  readonly from: number;
  readonly to: number;
  readonly support: number;
}

/** The H0 diagram of a concept graph. Every concept is born at 0, and one that is never joined dies at 1. */
export function persistenceOf(concepts: number, links: readonly Link[]): Diagram {
  const parents = Array.from({ length: concepts }, (_, concept) => concept);
  const rootOf = (concept: number): number => {
    let root = concept;
    for (let parent = parents[root] ?? root; parent !== root; parent = parents[root] ?? root) root = parent;
    parents[concept] = root;
    return root;
  };
  const deaths: number[] = [];
  for (const { from, to, support } of links.toSorted((a, b) => b.support - a.support)) {
    const [left, right] = [rootOf(from), rootOf(to)];
    if (left === right) continue;
    parents[left] = right;
    deaths.push(1 - support);
  }
  return parents.map((_, index) => [0, deaths[index] ?? 1]);
}

type Point = Diagram[number];

/** An absent point stands for the diagonal. */
function distance(a: Point | undefined, b: Point | undefined): number {
  if (a && b) return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));
  const [birth, death] = a ?? b ?? [0, 0];
  return (death - birth) / 2;
}

/** Kuhn's augmenting paths. */
function canMatchWithin(distances: readonly number[][], limit: number): boolean {
  const partners = new Map<number, number>();
  const place = (row: number, tried: Set<number>): boolean =>
    (distances[row] ?? []).some((length, column) => {
      if (length > limit || tried.has(column)) return false;
      tried.add(column);
      const partner = partners.get(column);
      if (partner !== undefined && !place(partner, tried)) return false;
      partners.set(column, row);
      return true;
    });
  return distances.every((_, row) => place(row, new Set()));
}

/** Exact: the least length within which every point has a partner, or the diagonal. */
export function bottleneckDistance(left: Diagram, right: Diagram): number {
  const places = Array.from({ length: left.length + right.length }, (_, index) => index);
  const distances = places.map((row) => places.map((column) => distance(left[row], right[column])));
  const lengths = [...new Set(distances.flat())].sort((a, b) => a - b);
  let [low, high] = [0, lengths.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (canMatchWithin(distances, lengths[middle] ?? 0)) high = middle;
    else low = middle + 1;
  }
  return lengths[low] ?? 0;
}

/** Gini's coefficient of values that are not negative: 0 if all are 0. */
export interface Gini {
  readonly value: number;
  /** Its derivative in each value. Where values tie it has none, and this is the mean of both sides. */
  slopeAt(index: number): number;
}

/** Up to this many values, comparing all pairs is quicker than dealing them out again. */
const FEW = 16;

/**
 * Adds to each member's lead the number of members below it, less the number above. Values are dealt into as many
 * bins as there are values, which takes linear time where a sort would not.
 */
function addLeads(values: readonly number[], members: Int32Array, leads: Int32Array): void {
  const count = members.length;
  const valueAt = (place: number): number => values[members[place] ?? 0] ?? 0;
  let [least, most] = [Infinity, -Infinity];
  for (let place = 0; place < count; place++) {
    least = Math.min(least, valueAt(place));
    most = Math.max(most, valueAt(place));
  }
  if (!(least < most)) return;

  const binAt = (place: number): number =>
    Math.floor(((valueAt(place) - least) / (most - least)) * (count - 1));
  const starts = new Int32Array(count + 1);
  for (let place = 0; place < count; place++) starts[binAt(place)] = (starts[binAt(place)] ?? 0) + 1;
  for (let bin = 1; bin <= count; bin++) starts[bin] = (starts[bin] ?? 0) + (starts[bin - 1] ?? 0);
  const dealt = new Int32Array(count);
  for (let place = 0; place < count; place++) {
    const bin = binAt(place);
    starts[bin] = (starts[bin] ?? 0) - 1;
    dealt[starts[bin] ?? 0] = members[place] ?? 0;
  }

  for (let bin = 0; bin < count; bin++) {
    const from = starts[bin] ?? 0;
    const to = starts[bin + 1] ?? 0;
    const isCrowded = to - from > FEW;
    if (isCrowded) addLeads(values, dealt.subarray(from, to), leads);
    for (let place = from; place < to; place++) {
      const member = dealt[place] ?? 0;
      let lead = from - (count - to);
      for (let other = from; other < to && !isCrowded; other++)
        lead += Math.sign((values[member] ?? 0) - (values[dealt[other] ?? 0] ?? 0));
      leads[member] = (leads[member] ?? 0) + lead;
    }
  }
}

export function giniOf(values: readonly number[]): Gini {
  const count = values.length;
  const leads = new Int32Array(count);
  addLeads(
    values,
    leads.map((_, index) => index),
    leads,
  );
  let [total, weighted] = [0, 0];
  for (let index = 0; index < count; index++) {
    total += values[index] ?? 0;
    weighted += (leads[index] ?? 0) * (values[index] ?? 0);
  }
  if (total === 0) return { value: 0, slopeAt: () => 0 };
  const value = Math.max(0, weighted / (count * total));
  return { value, slopeAt: (index) => ((leads[index] ?? 0) / count - value) / total };
}

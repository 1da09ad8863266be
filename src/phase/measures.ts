/** Named numbers about a text. Null is a measure that it has no value for; one left out is 0. */
export type Measures = Readonly<Record<string, number | null>>;

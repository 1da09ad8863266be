import { type State, type System, soundState } from './system.ts';

/** Near the cube root of the machine's precision, where a central difference errs least. */
const STRIDE = 1e-6;

/** Central differences along one axis, or one-sided ones at the edge of where the map is defined. */
export function slopesAlong(
  map: (state: State) => State,
  state: State,
  axis: number,
  stride: number,
): number[] {
  const centre = state[axis] ?? 0;
  const sideAt = (place: number) => {
    const values = [...map(state.with(axis, place))];
    return values.every(Number.isFinite) ? { place, values } : { place: centre, values: [...map(state)] };
  };
  const reach = stride * Math.max(1, Math.abs(centre));
  const [ahead, behind] = [sideAt(centre + reach), sideAt(centre - reach)];
  return ahead.values.map((value, row) => (value - (behind.values[row] ?? 0)) / (ahead.place - behind.place));
}

/** The system's own gradient, or else one by differences. */
export function gradientAt(system: System, state: State): State {
  const gradient =
    system.gradient?.(state) ??
    state.flatMap((_, axis) => slopesAlong((near) => [system.potential(near)], state, axis, STRIDE));
  return soundState(gradient, state.length, 'The gradient');
}

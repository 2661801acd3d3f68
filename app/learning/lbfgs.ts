/** Returns the loss at `point` and writes its gradient into `gradient`, which arrives filled with zeros. */
export type Objective = (point: Float64Array, gradient: Float64Array) => number;

const MEMORY = 10;
/** Armijo's condition: a step must bring this share of the decrease that the slope promises. */
const SUFFICIENT_DECREASE = 1e-4;
const MOST_HALVINGS = 30;

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at]! * b[at]!;
  return sum;
}

function plus(a: Float64Array, factor: number, b: Float64Array, out = new Float64Array(a.length)) {
  for (let at = 0; at < a.length; at++) out[at] = a[at]! + factor * b[at]!;
  return out;
}

interface Step {
  moved: Float64Array;
  turned: Float64Array;
  curvature: number;
}

/** The gradient times the inverse Hessian that the recent steps, newest first, suggest (the two-loop recursion). */
function newtonDirection(gradient: Float64Array, steps: readonly Step[]): Float64Array {
  let direction = gradient.slice();
  const shares = steps.map(({ moved, turned, curvature }) => {
    const share = dot(moved, direction) / curvature;
    plus(direction, -share, turned, direction);
    return share;
  });
  const [last] = steps;
  const scale = last ? last.curvature / dot(last.turned, last.turned) : 1 / Math.sqrt(dot(gradient, gradient));
  direction = direction.map((value) => value * scale);
  for (let at = steps.length - 1; at >= 0; at--) {
    const { moved, turned, curvature } = steps[at]!;
    plus(direction, shares[at]! - dot(turned, direction) / curvature, moved, direction);
  }
  return direction;
}

/**
 * Minimises a smooth convex function by L-BFGS with backtracking (Nocedal and Wright, algorithms 7.4 and 7.5).
 * It stops once a step lowers the loss by less than `tolerance` times the loss.
 */
export function minimise(
  objective: Objective,
  start: Float64Array,
  { steps = 60, tolerance = 1e-7 } = {},
): Float64Array {
  const evaluate = (point: Float64Array) => {
    const gradient = new Float64Array(point.length);
    return { point, gradient, loss: objective(point, gradient) };
  };
  let here = evaluate(start.slice());
  let recent: Step[] = [];
  for (let step = 0; step < steps; step++) {
    const direction = newtonDirection(here.gradient, recent);
    const slope = dot(here.gradient, direction);
    if (!(slope > 0)) break;
    let next = null;
    for (let halvings = 0, length = 1; !next && halvings < MOST_HALVINGS; halvings++, length /= 2) {
      const tried = evaluate(plus(here.point, -length, direction));
      if (tried.loss <= here.loss - SUFFICIENT_DECREASE * length * slope) next = tried;
    }
    if (!next) break;
    const moved = plus(next.point, -1, here.point);
    const turned = plus(next.gradient, -1, here.gradient);
    const curvature = dot(moved, turned);
    if (curvature > 0) recent = [{ moved, turned, curvature }, ...recent.slice(0, MEMORY - 1)];
    const gain = here.loss - next.loss;
    here = next;
    if (gain <= tolerance * Math.abs(here.loss)) break;
  }
  return here.point;
}

/** The tolerances that docs/solvers.md states, against the textbook formulas. */
export const EXACT = { covariance: 1e-12, logDensity: 1e-11, gradient: 1e-7, mean: 1e-12 };
export const INTERPOLATED = { covariance: 5e-4, logDensity: 1e-4, gradient: 5e-4, mean: 5e-5 };
export const SINGLE_PRECISION = { covariance: 3e-3, logDensity: 2e-3, gradient: 5e-3, mean: 5e-4 };

export function expectWithin(errors, tolerances, label = '') {
  for (const [name, tolerance] of Object.entries(tolerances)) {
    if (!(errors[name] <= tolerance)) {
      throw new Error(`${label} ${name} is off by ${errors[name]}, more than ${tolerance}`);
    }
  }
}

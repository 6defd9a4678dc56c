export function Fit() {
  return null;
}

export function Race() {
  return null;
}

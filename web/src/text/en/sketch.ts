/** The pad on which a landscape is sketched. */
export const sketch = {
  "sketch.title": "Your sketch",
  "sketch.clear": "Flatten",
  "sketch.pad": "Sketch pad",
  "sketch.hint": "Draw over any part of the curve, or tap to pull it.",
  "sketch.keys": "← and → choose a point. ↑ and ↓ move it.",
  "sketch.edited": "The pad cannot show the formula as it is now. Drawing replaces it.",
  "sketch.point": "Point {number} of {count}, at x = {x}: height {y}",
} as const;

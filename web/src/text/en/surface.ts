/** The words that arrive with the code of the pictures in 3-D. */
export const surface = {
  "surface.label.energy": "Surface of the formula over {across} and {up}, with the chains as dots",
  "surface.label.density": "Surface of the Boltzmann density over {across} and {up}, with the chains as dots",
  "surface.keys": "Arrow keys turn it, and 0 resets the view.",
  "surface.keys.window":
    "With Shift they pan. Plus and minus zoom, and Enter starts the chains at the centre.",
  "surface.compressed": "compressed",
  "surface.logarithmic": "log scale",
  "surface.turn": "Drag to turn it.",
  "surface.caption": "Drag to turn it. Each dot is a chain, and is hollow where the surface hides it.",
  "surface.caption.slice":
    "A slice along {across} and {up} through the best point. The chains have {dimension} dimensions, so they float at their own values.",
  "surface.caption.offSlice": "The chains float at their own values.",
  "surface.caption.density":
    "The height is the exact Boltzmann density at this temperature, averaged over small cells.",
  "surface.caption.logDensity": "On a logarithmic axis it is per unit of the natural logarithm.",
  "surface.caption.holes": "In the holes the formula is undefined or infinite.",
  "surface.legend.chains": "{count} chains, hollow where hidden",
  "surface.legend.slice": "{count} chains in {dimension} dimensions, at their own values off this slice",
} as const;

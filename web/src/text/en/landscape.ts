/** The map and the curve, and the tools above them. */
export const landscape = {
  "landscape.map": "Heat map of the formula over {across} and {up}, with the chains as dots",
  "landscape.curve": "Curve of the formula along {across}, with the chains as dots",
  "landscape.keys":
    "Arrow keys pan, plus and minus zoom, 0 shows the bounds, and Enter starts the chains at the centre.",
  "landscape.undefined": "undefined here",
  "view.zoomIn": "Zoom in",
  "view.zoomOut": "Zoom out",
  "view.fit": "Fit the bounds",
  "caption.curve": "Each dot is a chain, and the bars count them.",
  "caption.compressedCurve": "The vertical scale is compressed. Bars count the chains.",
  "caption.map": "Each dot is a chain, and darker is better.",
  "caption.slice":
    "A slice along {across} and {up} through the best point. The chains are projected onto it from {dimension} dimensions.",
  "caption.trails": "A few trail their latest moves.",
  "caption.click": "Pick a point to start them all there.",
  "view.picture": "Picture",
  "view.landscape": "Landscape",
  "view.surfaceHint": "Show the landscape as a surface that can be turned",
  "view.surface": "3-D",
  "view.reset": "Reset the view",
  "view.noSurface": "The browser is not providing WebGL, which 3-D needs.",
  "exact.density": "Density",
  "exact.densityHint": "Make the height the exact Boltzmann density",
  "exact.switch": "Exact",
  "exact.switchHint": "Draw the exact Boltzmann distribution beside the chains",
  "exact.captionCurve": "The exact Boltzmann distribution at this temperature, in the same bins.",
  "exact.captionMap":
    "The exact Boltzmann distribution: {share} lies within the outlines. Bars count the chains.",
  "exact.captionZoomed":
    "The exact Boltzmann distribution: outlines hold {share} of what is in view. Bars count the chains.",
} as const;

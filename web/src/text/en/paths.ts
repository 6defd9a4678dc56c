/** The chains' paths. */
export const paths = {
  "path.switch": "Path",
  "path.switchHint":
    "Draw one chain's whole path, coloured by temperature. Shift-click a dot to choose the chain",
} as const;

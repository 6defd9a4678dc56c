/** Two runs side by side. */
export const versus = {} as const;

/** The chains' paths. */
export const paths = {} as const;

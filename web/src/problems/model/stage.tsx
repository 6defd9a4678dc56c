export const Picture = () => null;
export const Caption = () => null;

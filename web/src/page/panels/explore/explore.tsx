import { Coordinates } from "./coordinates";
import { Follow } from "./follow";
import { Keys } from "./keys";
import { Language } from "./language";
import { Axes, Start } from "./places";

export function Explore() {
  return (
    <>
      <Coordinates />
      <Axes />
      <Start />
      <Follow />
      <Language />
      <Keys />
    </>
  );
}

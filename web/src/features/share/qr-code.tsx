import { useEffect, useMemo, useRef } from "preact/hooks";
import { encode } from "uqr";
import { offscreenPen } from "../../render/plot";
import { useWords } from "../../ui/appearance";

/** A longer address makes modules too small to scan from a screen across a room. */
const MAX_LENGTH = 1000;
/** The clear margin that a scanner needs, in modules. */
const QUIET_ZONE = 4;
const PIXELS_PER_MODULE = 8;

export const fitsQrCode = (address: string) => address.length <= MAX_LENGTH;

/** The code as a picture to save. The address must fit in one. */
export function drawQrCode(address: string): HTMLCanvasElement {
  const { size, data } = encode(address, { border: QUIET_ZONE });
  const pen = offscreenPen(size * PIXELS_PER_MODULE, size * PIXELS_PER_MODULE);
  pen.scale(PIXELS_PER_MODULE, PIXELS_PER_MODULE);
  for (const [y, row] of data.entries()) {
    for (const [x, isDark] of row.entries()) {
      pen.fillStyle = isDark ? "#000" : "#fff";
      pen.fillRect(x, y, 1, 1);
    }
  }
  return pen.canvas;
}

/** Black on white in either theme, since not every scanner reads the inverse. */
export function QrCode({ address }: { address: string }) {
  const { say } = useWords();
  const picture = useRef<SVGSVGElement>(null);
  const code = useMemo(
    () => (fitsQrCode(address) ? encode(address, { border: QUIET_ZONE }) : undefined),
    [address],
  );
  useEffect(() => picture.current?.scrollIntoView({ block: "nearest" }), []);
  if (!code) return <p class="finding">{say("link.qrTooLong")}</p>;

  const squares = code.data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      ref={picture}
      class="qr-code"
      viewBox={`0 0 ${code.size} ${code.size}`}
      role="img"
      aria-label={say("link.qr")}
    >
      <path d={squares.join("")} />
    </svg>
  );
}

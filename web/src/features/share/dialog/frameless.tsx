import { useWords } from "../../../ui/appearance";
import { CopyField } from "../../../ui/copy-button";
import { pngOf } from "../exports/figure";
import { LocalWarning, SiteField } from "../link-field";
import { fragmentFor, TOO_LARGE } from "../links";
import { drawQrCode, fitsQrCode } from "../qr-code";
import { fileName } from "../scene-file";
import { TooLarge } from "../too-large";
import { Exports } from "./exports";
import { DownloadJob } from "./job";
import type { TabProps } from "./props";

/** For a host that allows no frames: an animation to show, and a QR code and a link that lead to the run. */
export function Frameless({ scene, hosting }: TabProps) {
  const { say } = useWords();
  return (
    <>
      <p class="note">{say("embed.how.frameless")}</p>
      <Exports scene={scene} hosting={hosting} only="gif" />
      {fragmentFor(scene) === TOO_LARGE ? (
        <TooLarge scene={scene} />
      ) : (
        <CodeAndLink scene={scene} hosting={hosting} />
      )}
    </>
  );
}

function CodeAndLink({ scene, hosting }: TabProps) {
  const words = useWords();
  const { say } = words;
  const site = hosting.site.value ?? hosting.own;
  const address = `${site}#${fragmentFor(scene)}`;
  return (
    <>
      {hosting.isOwnLocal && <SiteField hosting={hosting} />}
      <LocalWarning site={site} />
      {fitsQrCode(address) ? (
        <DownloadJob
          title={say("embed.qr")}
          about={say("embed.qrAbout")}
          name={fileName(scene, "-qr.png")}
          make={() => pngOf(drawQrCode(address), words)}
        />
      ) : (
        <p class="finding">{say("link.qrTooLong")}</p>
      )}
      <CopyField label={say("link.label")} action={say("link.copy")} text={address} />
    </>
  );
}

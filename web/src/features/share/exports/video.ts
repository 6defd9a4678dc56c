import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  type VideoCodec,
} from "mediabunny";
import type { FilledScene } from "../../../bridge";
import type { ExportContext } from "../../../problems/common/kind";
import type { Task } from "../../../util/download";
import { drawFrames, FRAME_MS, FRAME_SIZE } from "./animation";
import { createFigure, sizeOf } from "./figure";

/** H.264 comes first, since slide programs and messengers play it. Some browsers encode only the others. */
const CODECS: VideoCodec[] = ["avc", "vp9", "av1"];
const PIXEL_RATIO = 2;
const FRAME_SECONDS = FRAME_MS / 1000;

/** The whole run as an MP4, encoded by the browser's WebCodecs. */
export async function makeVideo(context: ExportContext, scene: FilledScene, task: Task): Promise<Blob> {
  const figure = await createFigure(context, scene, sizeOf(context, { ...FRAME_SIZE, ratio: PIXEL_RATIO }));
  const { canvas } = figure.pen;
  const quality = new Quality("high");
  const codec = await getFirstEncodableVideoCodec(CODECS, {
    width: canvas.width,
    height: canvas.height,
    quality,
  });
  if (!codec) throw new Error(context.words.say("export.noEncoder"));

  const target = new BufferTarget();
  const output = new Output({ format: new Mp4OutputFormat({ fastStart: "in-memory" }), target });
  const source = new CanvasSource(canvas, { codec, quality });
  output.addVideoTrack(source, { frameRate: 1 / FRAME_SECONDS });

  function explainFailure(cause: unknown): never {
    throw new Error(context.words.say("export.encoderFailed", { reason: context.words.explain(cause) }));
  }

  try {
    await output.start();
    let written = 0;
    for await (const { periods } of drawFrames(figure, context, scene, task)) {
      // A held frame is repeated, since not every player honours the duration of the last one.
      for (let period = 0; period < periods; period++) {
        task.signal.throwIfAborted();
        await source.add(written++ * FRAME_SECONDS, FRAME_SECONDS).catch(explainFailure);
      }
    }
    await output.finalize().catch(explainFailure);
  } catch (error) {
    await output.cancel();
    throw error;
  }
  return new Blob([target.buffer as ArrayBuffer], { type: "video/mp4" });
}

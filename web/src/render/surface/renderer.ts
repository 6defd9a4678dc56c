// One WebGL context draws every 3-D picture of a document, and each picture keeps a copy on a 2-D canvas of its own.
// Browsers allow only about 16 contexts, and an article may have more embeds than that.

import {
  AmbientLight,
  type BufferGeometry,
  DirectionalLight,
  Group,
  LinearSRGBColorSpace,
  type Material,
  Matrix4,
  type Mesh,
  OrthographicCamera,
  type Scene,
  Vector3,
  WebGLRenderer,
} from "three";
import { type Box, isVector, offscreenPen, type Pen, rectOf } from "../plot";
import type { Projector } from "./camera";
import { webGl } from "./support";

/** The context is given back when nothing has been drawn for this long. */
export const IDLE_MS = 20_000;
const MAX_SIDE = 4096;
/** Everything drawn lies within this distance of the origin. */
const REACH = 2;

let shared: { renderer: WebGLRenderer; listening: AbortController; isKnownLost?: boolean } | undefined;
let idleTimer: ReturnType<typeof setTimeout> | undefined;

/** What the context has been sent. Each holds on to the renderer until it is disposed of, and can be sent again after. */
const sent = new Set<BufferGeometry | Material>();

function forget({ target }: { target: unknown }): void {
  sent.delete(target as Material);
}

function noteResources(scene: Scene): void {
  scene.traverse((part) => {
    const { geometry, material } = part as Partial<Mesh<BufferGeometry, Material>>;
    if (!geometry || !material) return;
    sent.add(geometry).add(material);
    geometry.addEventListener("dispose", forget);
    material.addEventListener("dispose", forget);
  });
}

function release(): void {
  clearTimeout(idleTimer);
  if (!shared) return;
  const { renderer, listening } = shared;
  shared = undefined;
  listening.abort();
  for (const resource of sent) resource.dispose();
  renderer.dispose();
  if (!renderer.getContext().isContextLost()) renderer.forceContextLoss();
}

function acquire(): WebGLRenderer | undefined {
  // After a loss, a picture is drawn only if the reader has asked for another try.
  if (shared?.isKnownLost) release();
  if (shared) return shared.renderer;
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("webgl2", { antialias: true, powerPreference: "low-power" });
  if (!context || context.isContextLost()) {
    webGl.value = "missing";
    return undefined;
  }
  const renderer = new WebGLRenderer({ canvas, context, alpha: true });
  renderer.setClearAlpha(0);
  // Colours go in and come out as the page has them, so that full light shows the palette's own.
  renderer.outputColorSpace = LinearSRGBColorSpace;
  const listening = new AbortController();
  const options = { signal: listening.signal };
  canvas.addEventListener("webglcontextlost", awaitRestoring, options);
  canvas.addEventListener("webglcontextrestored", resume, options);
  shared = { renderer, listening };
  return renderer;
}

function awaitRestoring(): void {
  if (shared) shared.isKnownLost = true;
  clearTimeout(idleTimer);
  webGl.value = "lost";
}

function resume(): void {
  if (shared) shared.isKnownLost = false;
  releaseWhenIdle();
  webGl.value = "usable";
}

function releaseWhenIdle(): void {
  clearTimeout(idleTimer);
  idleTimer = setTimeout(release, IDLE_MS);
}

/** The red, green and blue of #rrggbb, from 0 to 255. */
export const channelsOf = (colour: string): number[] =>
  [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

/** A camera that sees in `box` what the projector places there. */
function cameraFor({ right, up, toViewer, centre, scale }: Projector, box: Box): OrthographicCamera {
  const [left, top] = [(box.left - centre[0]) / scale, (centre[1] - box.top) / scale];
  const [width, height] = [box.width / scale, box.height / scale];
  const camera = new OrthographicCamera(left, left + width, top, top - height, -REACH, REACH);
  const basis = new Matrix4().makeBasis(new Vector3(...right), new Vector3(...up), new Vector3(...toViewer));
  camera.quaternion.setFromRotationMatrix(basis);
  return camera;
}

/** The shares of a colour that light from all around gives, and that a lamp above the viewer's left shoulder adds. */
export interface Lighting {
  ambient: number;
  lamp: number;
}

function lightsFor(camera: OrthographicCamera, { ambient, lamp }: Lighting): Group {
  // A matt material returns 1/π of the light.
  const directional = new DirectionalLight(0xffffff, lamp * Math.PI);
  directional.position.set(-0.5, 0.62, 0.6).applyQuaternion(camera.quaternion);
  return new Group().add(new AmbientLight(0xffffff, ambient * Math.PI), directional);
}

export interface Shot {
  projector: Projector;
  /** The part of the pen's canvas that is drawn on, in CSS pixels. */
  box: Box;
  /** Device pixels in a CSS pixel. */
  ratio: number;
  lighting: Lighting;
}

/** Draws a scene over what the pen has drawn. It returns false if WebGL is unusable, and `webGl` then says why. */
export function drawScene(pen: Pen, scene: Scene, { projector, box, ratio, lighting }: Shot): boolean {
  const renderer = webGl.peek() === "usable" && acquire();
  if (!renderer) return false;
  // The event that reports a loss may be yet to come.
  if (renderer.getContext().isContextLost()) {
    awaitRestoring();
    return false;
  }
  const pixels = (length: number) => Math.max(1, Math.min(MAX_SIDE, Math.round(length * ratio)));
  const [width, height] = [pixels(box.width), pixels(box.height)];
  const canvas = renderer.domElement;
  // It only grows, since pictures of several sizes take turns.
  if (canvas.width < width || canvas.height < height) {
    renderer.setSize(Math.max(canvas.width, width), Math.max(canvas.height, height), false);
  }
  renderer.setViewport(0, canvas.height - height, width, height);
  noteResources(scene);
  const camera = cameraFor(projector, box);
  const lights = lightsFor(camera, lighting);
  renderer.render(scene.add(lights), camera);
  scene.remove(lights);
  if (isVector(pen)) {
    // A vector figure embeds whole images.
    const copy = offscreenPen(width, height);
    copy.drawImage(canvas, 0, 0);
    pen.drawImage(copy.canvas, ...rectOf(box));
  } else {
    pen.drawImage(canvas, 0, 0, width, height, ...rectOf(box));
  }
  releaseWhenIdle();
  return true;
}

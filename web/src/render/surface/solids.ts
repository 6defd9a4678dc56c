// Balls, rods and flat shapes in space, for a drawing that has spheres.

import {
  type BufferGeometry,
  CircleGeometry,
  Color,
  CylinderGeometry,
  DoubleSide,
  InstancedMesh,
  type Material,
  Matrix4,
  MeshBasicMaterial,
  MeshPhongMaterial,
  PlaneGeometry,
  Quaternion,
  Scene,
  SphereGeometry,
  Vector3,
} from "three";
import type { Box, Pen } from "../plot";
import type { Projector, Vector } from "./camera";
import { channelsOf, drawScene } from "./renderer";

const LIGHTING = { ambient: 0.45, lamp: 0.68 };

/** Colours are #rrggbb. Plates stand upright, facing −y. */
export interface Solids {
  balls: { centre: Vector; radius: number; colour: string }[];
  rods: { from: Vector; to: Vector; radius: number; colour: string }[];
  /** Each set lies over those before it. */
  plates: { isRound: boolean; opacity: number; shapes: Plate[] }[];
}

export interface Plate {
  centre: Vector;
  width: number;
  height: number;
  colour: string;
}

// These are shared, so that they are sent to a context once.
/** The finer serve up to so many balls. */
const BALLS = [
  { most: 60, geometry: new SphereGeometry(1, 40, 24) },
  { most: 600, geometry: new SphereGeometry(1, 20, 12) },
  { most: Infinity, geometry: new SphereGeometry(1, 10, 6) },
];
const ROD = new CylinderGeometry(1, 1, 1, 8);
const DISC = new CircleGeometry(0.5, 64).rotateX(Math.PI / 2);
const SQUARE = new PlaneGeometry(1, 1).rotateX(Math.PI / 2);
const GLOSSY = new MeshPhongMaterial({ shininess: 36, specular: new Color(0.07, 0.07, 0.07) });
const flatMaterials = new Map<number, Material>();

/** Plates share a plane, so they write no depth and are painted in their order, after the solids. */
function flatMaterial(opacity: number): Material {
  const settings = { side: DoubleSide, forceSinglePass: true, transparent: true, depthWrite: false, opacity };
  const material = flatMaterials.get(opacity) ?? new MeshBasicMaterial(settings);
  flatMaterials.set(opacity, material);
  return material;
}

const UPRIGHT = new Quaternion();
const ROD_AXIS = new Vector3(0, 1, 0);

function instances<Shape extends { colour: string }>(
  geometry: BufferGeometry,
  material: Material,
  shapes: Shape[],
  place: (shape: Shape) => [centre: Vector3, turn: Quaternion, size: Vector3],
): InstancedMesh {
  const mesh = new InstancedMesh(geometry, material, shapes.length);
  const [matrix, colour] = [new Matrix4(), new Color()];
  shapes.forEach((shape, index) => {
    mesh.setMatrixAt(index, matrix.compose(...place(shape)));
    mesh.setColorAt(index, colour.fromArray(channelsOf(shape.colour)).multiplyScalar(1 / 255));
  });
  mesh.frustumCulled = false;
  return mesh;
}

/** Everything must be within 2 of the origin. It returns false if WebGL is unusable. */
export function drawSolids(pen: Pen, solids: Solids, projector: Projector, box: Box, ratio: number): boolean {
  const { geometry } = BALLS.find(({ most }) => solids.balls.length <= most) as (typeof BALLS)[0];
  const meshes = [
    instances(geometry, GLOSSY, solids.balls, ({ centre, radius }) => [
      new Vector3(...centre),
      UPRIGHT,
      new Vector3().setScalar(radius),
    ]),
    instances(ROD, GLOSSY, solids.rods, ({ from, to, radius }) => {
      const along = new Vector3(...to).sub(new Vector3(...from));
      const centre = new Vector3(...from).addScaledVector(along, 0.5);
      const size = new Vector3(radius, along.length(), radius);
      return [centre, new Quaternion().setFromUnitVectors(ROD_AXIS, along.normalize()), size];
    }),
    ...solids.plates.map(({ isRound, opacity, shapes }) =>
      instances(isRound ? DISC : SQUARE, flatMaterial(opacity), shapes, ({ centre, width, height }) => [
        new Vector3(...centre),
        UPRIGHT,
        new Vector3(width, 1, height),
      ]),
    ),
  ];
  const scene = new Scene();
  meshes.forEach((mesh, order) => {
    mesh.renderOrder = order;
    if (mesh.count > 0) scene.add(mesh);
  });
  const isDrawn = drawScene(pen, scene, { projector, box, ratio, lighting: LIGHTING });
  for (const mesh of meshes) mesh.dispose();
  return isDrawn;
}

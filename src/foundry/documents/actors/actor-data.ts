/** The stored form of a new ship or crew. It calls no Foundry API, so the build makes packs with it. */
import { lookUpVessel, type Outline, createCrew } from "../../../core/internal.ts";
import { type Crew, type Fleet, launch, type Ship } from "../../../core/index.ts";
import { getArtPath, CREW, SHIP } from "../../platform/ids.ts";

export interface ActorData<State> {
  name: string;
  type: string;
  img: string;
  system: { state: State };
  prototypeToken: object;
  /** Some game systems discard `system` from new actors whose data has no `items`. */
  items: never[];
}

/** Token sizes assume this grid until a token is placed on a scene with another grid. */
export const DEFAULT_GRID_FEET = 5;
const LIFEBOAT = "first-edition/lifeboat";
const ALWAYS_FOR_OWNER = 40;
const ON_HOVER_FOR_OWNER = 20;

/** The drawn width, which includes oars and yards. */
export function getDrawnWidthFeet({ beamFeet, lengthFeet, oarsASide }: Outline): number {
  return beamFeet + (oarsASide > 0 ? lengthFeet / 4 : beamFeet / 3);
}

/** Returns the size in grid spaces, rounded to a half and at least 1. */
export function getTokenSize(
  outline: Outline,
  gridFeet: number,
): { width: number; height: number } {
  return {
    width: Math.max(1, Math.ceil((2 * getDrawnWidthFeet(outline)) / gridFeet) / 2),
    height: Math.max(1, Math.round((2 * outline.lengthFeet) / gridFeet) / 2),
  };
}

/** `fleet` must contain only this ship. The default is the unmodified catalog entry. */
export function createShipActorData(
  catalogId: string,
  name: string,
  fleet: Fleet = launch(undefined, catalogId, { id: "new" }),
): ActorData<Ship> {
  const { book, vessel } = lookUpVessel(catalogId);
  const [state] = Object.values(fleet.ships);
  if (!state) throw new TypeError(`${catalogId} was not launched`);
  const img = getArtPath(`ships/${book.id}/${vessel.id}`);
  return {
    name,
    type: SHIP,
    img,
    system: { state },
    prototypeToken: {
      name,
      ...getTokenSize(vessel.outline, DEFAULT_GRID_FEET),
      texture: { src: img },
      actorLink: true,
      lockRotation: false,
      disposition: 0,
      bar1: { attribute: "hull" },
      bar2: { attribute: null },
      displayBars: ALWAYS_FOR_OWNER,
      displayName: ON_HOVER_FOR_OWNER,
    },
    items: [],
  };
}

/** The boat starts with no crew, because its occupants come from the ship that launches it. */
export function createLifeboatActorData(name: string): ActorData<Ship> {
  const actorData = createShipActorData(LIFEBOAT, name);
  actorData.system.state.crew.muster = createCrew({}).muster;
  return actorData;
}

export function createCrewActorData(state: Crew, name: string): ActorData<Crew> {
  const img = getArtPath("crew");
  return {
    name,
    type: CREW,
    img,
    system: { state },
    prototypeToken: { name, texture: { src: img }, actorLink: true },
    items: [],
  };
}

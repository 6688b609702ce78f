/** Reads and writes a scene's lanes, which are one JSON string in a flag. */
import * as v from "valibot";
import { MODULE } from "../../platform/ids.ts";
import { localize, showWarning } from "../../platform/localization.ts";
import {
  createLaneNetwork,
  type Lane,
  type LaneNetwork,
  LaneNetworkSchema,
  type LaneSettings,
} from "./lane-schema.ts";

const StoredNetworkSchema = v.pipe(v.string(), v.parseJson(), LaneNetworkSchema);

let cached: { storedText: string; network: LaneNetwork | undefined } | undefined;
let lastWrite: Promise<unknown> = Promise.resolve();

/** Returns `undefined` if the flag is damaged or has a newer format. Do not mutate the result. */
export function readLaneNetwork(scene: Scene.Implementation): LaneNetwork | undefined {
  const storedText = scene.getFlag(MODULE, "lanes");
  if (storedText === undefined) return createLaneNetwork();
  if (cached?.storedText !== storedText) {
    const parsed = v.safeParse(StoredNetworkSchema, storedText);
    cached = { storedText, network: parsed.success ? parsed.output : undefined };
  }
  return cached.network;
}

export function readLanes(scene: Scene.Implementation): readonly Lane[] {
  return readLaneNetwork(scene)?.lanes ?? [];
}

/** Runs `update` after this client's earlier writes have arrived. Unreadable lanes are left unchanged. */
export function updateLaneNetwork(
  scene: Scene.Implementation,
  update: (network: LaneNetwork) => LaneNetwork,
): Promise<void> {
  const write = lastWrite.then(async () => {
    const network = readLaneNetwork(scene);
    if (!network) return showWarning(localize("reason.unreadable-lanes"));
    const storedText = JSON.stringify(v.parse(LaneNetworkSchema, update(network)));
    await scene.setFlag(MODULE, "lanes", storedText);
    return undefined;
  });
  lastWrite = write.catch(() => undefined);
  return write;
}

export function updateLane(
  scene: Scene.Implementation,
  laneId: string,
  settings: Partial<LaneSettings>,
): Promise<void> {
  return updateLaneNetwork(scene, (network) => ({
    ...network,
    lanes: network.lanes.map((lane) => (lane.id === laneId ? { ...lane, ...settings } : lane)),
  }));
}

export function deleteLane(scene: Scene.Implementation, laneId: string): Promise<void> {
  return updateLaneNetwork(scene, (network) => ({
    ...network,
    lanes: network.lanes.filter(({ id }) => id !== laneId),
  }));
}

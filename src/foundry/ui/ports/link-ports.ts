/** Turns a ship's typed port names into ports. */
import { loadFleetForActor } from "../../documents/fleet/load-fleet.ts";
import { listUnlinkedPortNames } from "../../documents/ports/fleet-ports.ts";
import { createPortDetails, listPortPages } from "../../documents/ports/port-pages.ts";
import { createPorts } from "../../documents/ports/port-pins.ts";
import {
  getShipTokensByUuid,
  getTokenCentre,
  getViewedScene,
} from "../../documents/tokens/tokens.ts";
import { summarize } from "../../../core/index.ts";
import type { ModuleActor } from "../../platform/actor-lookup.ts";
import { localizeRefusal, showWarning } from "../../platform/localization.ts";
import { saveRouteAsLanes } from "../canvas/route-lanes.ts";
import { submitCommand } from "../common/action-click.ts";

/**
 * A port that has the name already is reused. A new one is pinned at the ship's token or, for the next
 * port, at the end of the ship's plotted route.
 */
export async function linkTypedPorts(ship: ModuleActor): Promise<void> {
  const fleet = loadFleetForActor(ship);
  if (!fleet.ok) return showWarning(localizeRefusal(fleet.reason));
  const scene = getViewedScene();
  const token = getShipTokensByUuid(scene).get(ship.uuid);
  const { route } = summarize(fleet.value, ship.uuid);
  const legs = (route && !route.sailed ? route.legs : []).flatMap(({ waters, plot }) =>
    plot && plot.scene === scene?.id ? [{ waters, plot }] : [],
  );
  const positions = { portId: token && getTokenCentre(token), nextId: legs.at(-1)?.plot.to };
  const inputs: Record<string, string> = {};
  for (const { input, name, size } of listUnlinkedPortNames(fleet.value, ship.uuid)) {
    const existing = listPortPages().find(
      (page) => page.name.toLowerCase() === name.trim().toLowerCase(),
    );
    const newPort = { name, details: createPortDetails({ size }), position: positions[input] };
    // oxlint-disable-next-line no-await-in-loop -- the second name may match the first port
    const [page] = existing ? [existing] : await createPorts(scene, [newPort]);
    if (page) inputs[input] = page.uuid;
  }
  await submitCommand(ship, { action: "name-port", ...inputs });
  if (scene && inputs["nextId"] && legs.length > 0) await saveRouteAsLanes(ship, scene, legs);
  return undefined;
}

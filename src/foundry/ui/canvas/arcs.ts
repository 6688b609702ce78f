/** Firing arcs, drawn on this client's canvas. Nothing is stored on the scene. */
import { summarize } from "../../../core/index.ts";
import { loadFleetForActor } from "../../documents/fleet/load-fleet.ts";
import { canObserveActor } from "../../documents/actors/read-state.ts";
import { ArcGraphic, type ArcGraphicData } from "./arc-graphic.ts";
import { getViewedScene, getShipTokensByUuid } from "../../documents/tokens/tokens.ts";
import { getCombatFeetPerPixel } from "../../documents/tokens/units.ts";

const graphics = new Map<string, { fan: ArcGraphic; token: Token.Implementation; drawn: string }>();

function removeArcs(uuid: string): void {
  const fan = graphics.get(uuid)?.fan;
  if (fan && !fan.destroyed) fan.destroy({ children: true });
  graphics.delete(uuid);
}

/** Draws the arcs of all engines of the `selected` ships, or only the `pointed` engine if set. */
export function drawArcs(
  selected: ReadonlySet<string>,
  pointed: { ship: string; number: number } | undefined,
): void {
  const scene = getViewedScene();
  const feetInAPixel = getCombatFeetPerPixel(scene);
  const requested = pointed ? new Set([pointed.ship]) : selected;
  const visibleTokens = getShipTokensByUuid(scene);
  for (const uuid of new Set([...graphics.keys(), ...requested])) {
    const { actor, object: token } = visibleTokens.get(uuid) ?? {};
    const fleet =
      actor && requested.has(uuid) && canObserveActor(game.user, actor) && loadFleetForActor(actor);
    if (!token || !feetInAPixel || !fleet || !fleet.ok) {
      removeArcs(uuid);
      continue;
    }
    const { engines, status } = summarize(fleet.value, uuid);
    const plan: ArcGraphicData = {
      engines: engines.filter(
        ({ number }) => status !== "sunk" && (pointed?.number ?? number) === number,
      ),
      feetInAPixel,
      labels: pointed ? "bands" : requested.size === 1 ? "engines" : "none",
    };
    const [previous, drawn] = [graphics.get(uuid), JSON.stringify(plan)];
    if (previous?.drawn === drawn && previous.token === token && !previous.fan.destroyed) continue;
    removeArcs(uuid);
    const fan = new ArcGraphic(plan);
    fan.name = `bluewater-arcs ${uuid}`;
    graphics.set(uuid, { fan, token, drawn });
    fan.follow(token);
    canvas.tokens?.addChild(fan);
  }
}

function followTokens(moved?: Token.Implementation): void {
  for (const { fan, token } of graphics.values()) {
    if ((moved ?? token) === token && !fan.destroyed && !token.destroyed) fan.follow(token);
  }
}

Hooks.on("refreshToken", (token) => followTokens(token));
Hooks.on("canvasPan", () => followTokens());
Hooks.on("canvasTearDown", () => {
  for (const uuid of graphics.keys()) removeArcs(uuid);
});

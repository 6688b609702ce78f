/** Turns the choice of a port into commands, and tries them on a copy of the fleet. */
import type { Chart } from "../../../campaign/chart.ts";
import { findRoute } from "../../../campaign/route-search.ts";
import {
  actions,
  type Command,
  type Fleet,
  run,
  seededDice,
  summarize,
} from "../../../core/index.ts";
import {
  createNextPortInputs,
  createPresentPortInputs,
} from "../../documents/ports/fleet-ports.ts";
import { findPortPage } from "../../documents/ports/port-pages.ts";
import { localizeEvent, localizeRefusal } from "../../platform/localization.ts";

export interface VoyagePlan {
  /** The usual days of the route, or `null` if the ship cannot move. */
  days: number | null;
  layCommands: Command[];
  /** Absent if the ship has enough stores or cannot buy any. `text` describes the purchase or the refusal. */
  provisions: { command?: Command; text: string } | undefined;
  sailCommand: Command;
  /** Why the ship cannot sail now. The route can still be laid. */
  sailProblem: string | undefined;
  /** The fleet with the route laid and the provisions bought. */
  readyFleet: Fleet;
}

/** Returns the legs with only the inputs that the ship's book accepts. */
function planLegs(
  chart: Chart,
  fromId: string,
  toId: string,
  legFields: object,
): object[] | string {
  const route = findRoute(chart, fromId, toId, { includeHazards: "hazard" in legFields });
  if (!route.ok) return route.reason.message;
  return route.legs.map((leg, index) => {
    const laneInputs = JSON.parse(route.legSources[index]?.encounterTableId ?? "{}") as object;
    const accepted = Object.entries(laneInputs).filter(
      ([name, value]) => name in legFields && value !== null,
    );
    return Object.assign(leg, Object.fromEntries(accepted));
  });
}

/** Returns the plan, or the localized reason why the route cannot be laid. */
export function planVoyage(
  fleet: Fleet,
  ship: string,
  chart: Chart,
  { fromId, toId }: { fromId: string; toId: string },
): VoyagePlan | string {
  const descriptors = new Map(
    actions(fleet, ship).map((descriptor) => [descriptor.id, descriptor]),
  );
  const legsInput = descriptors.get("lay-route")?.inputs.find(({ name }) => name === "legs");
  const legs = planLegs(chart, fromId, toId, legsInput?.kind === "rows" ? legsInput.fields : {});
  if (typeof legs === "string") return legs;
  const origin = findPortPage(fromId);
  const portInputs = {
    ...(origin && createPresentPortInputs(origin)),
    ...createNextPortInputs(findPortPage(toId)),
  };
  const layCommands: Command[] = [
    { action: "lay-route", legs },
    ...(descriptors.has("name-port") ? [{ action: "name-port", ...portInputs }] : []),
  ];
  const tryCommand = (start: Fleet, command: Command): ReturnType<typeof run> =>
    run(start, { ...command, ship }, seededDice(1));
  let readyFleet = fleet;
  for (const command of layCommands) {
    const outcome = tryCommand(readyFleet, command);
    if (!outcome.ok) return localizeRefusal(outcome.reason);
    readyFleet = outcome.fleet;
  }
  const command = { action: descriptors.has("provision-route") ? "provision-route" : "provision" };
  const purchase = tryCommand(readyFleet, command);
  let provisions: VoyagePlan["provisions"];
  if (purchase.ok) {
    readyFleet = purchase.fleet;
    provisions = { command, text: purchase.events.map((event) => localizeEvent(event)).join(" ") };
  } else if (purchase.reason.code !== "already-stored") {
    provisions = { text: localizeRefusal(purchase.reason) };
  }
  const sailCommand = { action: "sail-route" };
  const departure = tryCommand(readyFleet, sailCommand);
  const sailProblem = departure.ok ? undefined : localizeRefusal(departure.reason);
  const days = summarize(readyFleet, ship).route?.days ?? null;
  return { days, layCommands, provisions, sailCommand, sailProblem, readyFleet };
}

/** The standing order for heavy weather (house): heave to or shelter ashore, then resume. */
import type { Outline } from "../../engine/book.ts";
import { createMessage, createTermValue } from "../../engine/message.ts";
import type { ShipContext, ShipView } from "../../engine/context.ts";
import { findProcess, hasAnyProcess } from "../../engine/process.ts";
import type { ProcessRule } from "../../engine/process-rule.ts";
import { HOUSE } from "../../engine/event-options.ts";
import { countHandsAboard } from "../../engine/hand-allocation.ts";
import { getPostHolders } from "../characters/character-queries.ts";
import { getCurrentLeg } from "./voyage-progress.ts";
import type { HeavyWeather, RoutedShip } from "./state.ts";
import { type Force, isGale, isStorm } from "./wind.ts";

/** Any ship whose book has voyages and stores the `heavy-weather` process. */
export interface ExposedShip extends RoutedShip {
  processes: readonly (RoutedShip["processes"][number] | HeavyWeather)[];
}

/** How the ships of one book stop and start. */
export interface ShipHandling<Ship extends RoutedShip> {
  /** Whether the ship is under way or getting under way. */
  isMoving(ship: Ship): boolean;
  canReachShore(context: ShipView<Ship>): boolean;
  /** May take time, if the book gives one. */
  heaveTo(context: ShipContext<Ship>): void;
  stopImmediately(context: ShipContext<Ship>): void;
  getUnderWay(context: ShipContext<Ship>): void;
}

const BEACHABLE_FORMS: ReadonlySet<Outline["form"]> = new Set([
  "raft",
  "boat",
  "galley",
  "longship",
]);
const PROCESSES_PREVENTING_SHELTER = [
  "chase",
  "under-attack",
  "grappled",
  "rammed",
  "aground",
  "capsized",
];

function findHeavyWeather(ship: ExposedShip): HeavyWeather | undefined {
  return findProcess(ship, "heavy-weather");
}

/** A sheltering ship makes no miles and no storm checks. */
export function isSheltering(ship: RoutedShip): boolean {
  return findHeavyWeather(ship)?.response === "shelter";
}

/** Suspends the standing order until the wind force changes. Called by `get-under-way`. */
export function overrideHeavyWeatherOrder(ship: RoutedShip): void {
  const process = findHeavyWeather(ship);
  if (process) process.response = "overridden";
}

function canShelter<Ship extends RoutedShip>(
  context: ShipView<Ship>,
  handling: ShipHandling<Ship>,
): boolean {
  const { ship, book }: ShipView<RoutedShip> = context;
  const form = book.vessels.find(({ id }) => id === ship.vessel)?.outline.form ?? "roundship";
  return (
    BEACHABLE_FORMS.has(form) &&
    getCurrentLeg(ship)?.waters === "coastal" &&
    !hasAnyProcess(ship, ...PROCESSES_PREVENTING_SHELTER) &&
    handling.canReachShore(context)
  );
}

/** Opens the captain's prompt once for each wind force, if a character holds that post. */
function updateGalePrompt<Ship extends RoutedShip>(
  context: ShipView<Ship>,
  force: HeavyWeather["force"] | undefined,
  handling: ShipHandling<Ship>,
): void {
  const { ship } = context;
  const prompts = ship.postPrompts;
  if (prompts.gale?.force !== force) prompts.gale = null;
  if (!force) return;
  const hasCaptain = getPostHolders(ship, "captain").length > 0;
  if (hasCaptain) prompts.gale ??= { force, isOpen: true, canShelter: false, order: null };
  if (!prompts.gale) return;
  const process = findHeavyWeather(ship);
  // A `get-under-way` command also answers the prompt.
  if (!hasCaptain || (process?.response === "overridden" && process.force === force))
    prompts.gale.isOpen = false;
  prompts.gale.canShelter = isSheltering(ship) || canShelter(context, handling);
}

function chooseResponse<Ship extends RoutedShip>(
  context: ShipView<Ship>,
  force: HeavyWeather["force"],
  handling: ShipHandling<Ship>,
): HeavyWeather["response"] | undefined {
  const { ship } = context;
  const process = findHeavyWeather(ship);
  if (process?.response === "overridden" && process.force === force) return "overridden";
  const order = ship.postPrompts.gale?.order;
  if (order) return order === "press-on" ? "overridden" : order;
  if (process?.response === "shelter") return "shelter";
  if (!ship.damageControl || countHandsAboard(context) === 0) {
    // No standing order applies, so a ship that is already hove to stays so until the storm ends.
    return process?.response === "heave-to" && isStorm(force) ? "heave-to" : undefined;
  }
  if (canShelter(context, handling)) return "shelter";
  return isStorm(force) ? "heave-to" : undefined;
}

/** Applies the standing order for the wind `force`, which is `undefined` with no weather. Idempotent. */
export function applyHeavyWeatherOrder<Ship extends RoutedShip>(
  context: ShipContext<Ship>,
  force: Force | undefined,
  handling: ShipHandling<Ship>,
): void {
  const { ship } = context;
  const process = findHeavyWeather(ship);
  const isAtSea = !ship.inPort && !ship.sunk;
  const gale = isAtSea && isGale(force) ? force : undefined;
  updateGalePrompt(context, gale, handling);
  const response = gale && chooseResponse(context, gale, handling);
  if (!gale || !response) {
    if (!process) return;
    context.endProcesses(process);
    const wasStopped = process.resumes && process.response !== "overridden";
    if (!wasStopped || !isAtSea || ship.way === "anchored" || countHandsAboard(context) === 0)
      return;
    context.emitEvent("heavy-weather-ends", {}, HOUSE);
    handling.getUnderWay(context);
    return;
  }
  if (process) process.force = gale;
  if (process?.response === response) return;

  const isMoving = handling.isMoving(ship);
  const resumes = isMoving || (process?.response === "heave-to" && process.resumes);
  const exposedContext: ShipContext<ExposedShip> = context;
  context.endProcesses(process);
  exposedContext.startProcess("heavy-weather", 0, { force: gale, response, resumes });
  if (response === "shelter") {
    context.emitEvent("shelters-ashore", { force: createTermValue(gale) }, HOUSE);
    handling.stopImmediately(context);
  } else if (response === "overridden") {
    if (countHandsAboard(context) > 0) handling.getUnderWay(context);
  } else if (isMoving) {
    context.emitEvent("heaves-to-for-storm", { force: createTermValue(gale) }, HOUSE);
    handling.heaveTo(context);
  }
}

export const heavyWeatherRule: ProcessRule<ExposedShip, HeavyWeather> = {
  isRoutine: true,
  stage: "weather",
  rate: () => 0,
  onExpire: (context, process) => context.endProcesses(process),
  // Without a record of the override, the next reconcile would apply the standing order again.
  onClear(context, { force }) {
    context.startProcess("heavy-weather", 0, { force, response: "overridden", resumes: false });
  },
  getStatus: (_context, { response, resumes }) =>
    response === "overridden" || (response === "heave-to" && !resumes)
      ? undefined
      : {
          text: createMessage(response === "shelter" ? "sheltering-ashore" : "hove-to-for-storm"),
          ...HOUSE,
          steps: [{ action: "get-under-way", inputs: {} }],
        },
};

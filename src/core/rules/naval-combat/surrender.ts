/** Surrender (striking the colours). */
import { isAboard } from "../characters/character-queries.ts";
import { hasCombatLink } from "../common/combat-link.ts";
import type { Action } from "../../engine/action.ts";
import { createFormula } from "../../engine/dice.ts";
import { defineBooleanInput } from "../../engine/inputs.ts";
import {
  createForceableRefusal,
  createShipValue,
  createMessage,
  createRefusal,
} from "../../engine/message.ts";
import type { ShipView } from "../../engine/context.ts";
import { findProcess, hasAnyProcess, hasProcess } from "../../engine/process.ts";
import type { Notice } from "../../engine/summary.ts";
import { countFit } from "../../engine/crew.ts";
import { STOP_FOR } from "../voyage/options.ts";
import { getArmedRoles } from "./boarding.ts";
import {
  defineBoardingAction,
  type BoardingShip,
  type BoardingContext,
  type BoardingProcessRule,
  type BoardingView,
  BOARDING,
} from "./state.ts";
import { findBoardingShip, findShipLink, getShipLinks } from "./ship-links.ts";
import { hasModule } from "../../engine/rule-module.ts";

const ODDS = 3;

/** House: each character aboard who has hit points counts as one fighter for each level. */
export function getCharacterStrength({ ship }: ShipView): number {
  return ship.party.reduce((sum, person) => {
    const { hp, level } = person.figures;
    return isAboard(person) && (hp ?? 1) > 0 ? sum + Math.max(1, level) : sum;
  }, 0);
}

/** Counts the fit, armed crew and the characters. Returns 0 for a surrendered ship. */
export function countFighters(context: BoardingView): number {
  const { abandoned, colours } = context.ship;
  if (colours === "struck") return 0;
  const crewCount = abandoned ? 0 : countFit(context.crew, getArmedRoles(context));
  return crewCount + getCharacterStrength(context);
}

/** Returns the ships in this command's fleet that are in sight of, attached to or fighting this one. */
function getLinkedShips(context: BoardingContext): BoardingContext[] {
  const ids = getShipLinks(context).flatMap(({ kind, other }) =>
    kind === "too-soon" ? [] : [other],
  );
  const attackedIds = context.ship.engaged.filter((id) => hasCombatLink(context, id));
  return [...new Set([...ids, ...attackedIds])].flatMap(
    (id) => findBoardingShip(context, id) ?? [],
  );
}

function getMeleeOpponents(context: BoardingContext): BoardingContext[] {
  return getLinkedShips(context).filter(
    (foe) => findShipLink(context, "boarding", foe) ?? findShipLink(foe, "boarding", context),
  );
}

function promptIfOutnumbered(context: BoardingContext): void {
  if (context.ship.colours !== "flying" || context.ship.abandoned) return;
  const foes = getMeleeOpponents(context).reduce((sum, foe) => sum + countFighters(foe), 0);
  if (foes === 0 || foes < ODDS * countFighters(context)) return;
  context.ship.colours = "tested";
  if (hasProcess(context.ship, "outnumbered")) return;
  context.startProcess("outnumbered", 0, { isMoraleFailure: false });
  context.emitEvent("outnumbered", {}, { interrupt: STOP_FOR.odds });
}

/** Also checks the ships in melee with this one, because its casualties change their odds. */
export function updateOutnumbered(context: BoardingContext): void {
  const { ship } = context;
  if (hasAnyProcess(ship, "grappled", "rammed")) {
    for (const participant of [context, ...getMeleeOpponents(context)])
      promptIfOutnumbered(participant);
  } else {
    if (ship.colours === "tested") ship.colours = "flying";
    context.endProcesses(findProcess(ship, "outnumbered"));
  }
}

export function strikeColours(context: BoardingContext): void {
  context.ship.colours = "struck";
  context.endProcesses(
    ...context.ship.processes.filter(({ kind }) =>
      ["outnumbered", "boarding", "melee", "pitch-kettle"].includes(kind),
    ),
  );
  context.emitEvent("strikes-colours", {}, { weight: "loss" });
  for (const foe of getLinkedShips(context)) {
    if (findShipLink(foe, "chase", context)?.seen === false) continue;
    foe.emitEvent("she-strikes", createShipValue(context.id), { weight: "alarm" });
  }
}

export function getSurrenderNotices(view: ShipView): Notice[] {
  if (!hasModule(view, BOARDING) || view.ship.sunk || view.ship.colours !== "struck") return [];
  const steps = [{ action: "hoist-colours", inputs: {} }];
  return [
    { kind: "surrendered", text: createMessage("colours-struck"), provenance: "printed", steps },
  ];
}

export const outnumberedRule: BoardingProcessRule<"outnumbered"> = {
  stage: "job",
  rate: () => 0,
  onExpire: strikeColours,
  getStatus: (_view, { isMoraleFailure }) => ({
    text: createMessage(isMoraleFailure ? "crew-wavers" : "outnumbered"),
    steps: ["strike-colours", "fight-on"].map((id) => ({ action: id, inputs: {} })),
  }),
};

export const SURRENDER_ACTIONS: readonly Action<BoardingShip>[] = [
  defineBoardingAction({
    id: "strike-colours",
    isRare: true,
    allowedPosts: ["captain"],
    group: "boarding",
    includesEngagedShips: true,
    inputs: {},
    isVisible: ({ ship }) => ship.colours !== "struck",
    checkPreconditions: ({ ship }) =>
      ship.colours === "struck" ? createRefusal("colours-struck") : undefined,
    resolve: strikeColours,
  }),
  defineBoardingAction({
    id: "fight-on",
    allowedPosts: ["captain"],
    includesEngagedShips: true,
    inputs: {},
    checkPreconditions({ ship, crew }) {
      if (!hasProcess(ship, "outnumbered")) return createRefusal("not-outnumbered");
      return crew.muster.captain.fit === 0 ? createForceableRefusal("no-captain") : undefined;
    },
    resolve(context) {
      const obeys = context.roll("obeying", createFormula(1, 6)) <= 1;
      context.endProcesses(findProcess(context.ship, "outnumbered"));
      context.emitEvent(obeys ? "fights-on" : "will-not-fight", {}, { weight: "alarm" });
      if (!obeys) strikeColours(context);
    },
  }),
  defineBoardingAction({
    id: "hoist-colours",
    allowedPosts: ["captain"],
    group: "boarding",
    includesEngagedShips: true,
    inputs: {},
    isVisible: ({ ship }) => ship.colours === "struck",
    checkPreconditions: ({ ship }) =>
      ship.colours === "struck" ? undefined : createRefusal("colours-flying"),
    resolve(context) {
      context.ship.colours = "tested";
      context.emitEvent("hoists-colours");
    },
  }),
  defineBoardingAction({
    id: "arm-rowers",
    includesEngagedShips: true,
    inputs: { rowersFight: defineBooleanInput(true) },
    resolve(context, { rowersFight }) {
      context.ship.rowersFight = rowersFight;
    },
  }),
];

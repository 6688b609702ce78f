/** Moving boarders between ships, and entering casualties by hand. */
import type { Action } from "../../engine/action.ts";
import type { Outline } from "../../engine/book.ts";
import {
  SHIP_ID_INPUT,
  defineChoiceInput,
  defineBooleanInput,
  defineIntegerInput,
} from "../../engine/inputs.ts";
import { createShipValue, createMessage, createRefusal } from "../../engine/message.ts";
import { filterProcesses, hasAnyProcess } from "../../engine/process.ts";
import { ROUND } from "../../engine/time-units.ts";
import {
  changeCrewCondition,
  countFit,
  type Crew,
  HAND_ROLES,
  type Role,
  ROLES,
} from "../../engine/crew.ts";
import { getShipOutline } from "../common/geometry.ts";
import { countHandsAboard, countHandsOnJobs } from "../../engine/hand-allocation.ts";
import { MAX_IN_A_ROLE } from "../common/muster.ts";
import {
  defineBoardingAction,
  type BoardingShip,
  type BoardingContext,
  type BoardingProcessRule,
  type ProcessState,
  type BoardingView,
  BOARDING,
} from "./state.ts";
import {
  findBoardingShip,
  checkColoursFlying,
  checkCooldown,
  isLocked,
  createTargetedSteps,
  findShipLink,
  createTargetCheck,
  createTargetResolver,
} from "./ship-links.ts";

const FEET_TO_A_BOARDER = 10;
export const CROSSING_PENALTY = 2;
/** House: the text does not say which ships are higher. */
const DECKS: Readonly<Record<Outline["form"], number>> = {
  raft: 0,
  boat: 0,
  longship: 1,
  galley: 2,
  roundship: 3,
};

export interface BoardingTerms {
  perRound: number;
  higher: boolean;
  /** The attack and defence penalties in the round of crossing. */
  attack: number;
  defence: number;
}

export function getBoardingTerms(
  ownOutline: Outline,
  otherOutline: Outline,
  higherOverride?: boolean | null,
): BoardingTerms {
  const feet = Math.min(ownOutline.lengthFeet, otherOutline.lengthFeet);
  const higher = higherOverride ?? DECKS[ownOutline.form] > DECKS[otherOutline.form];
  return {
    perRound: Math.max(1, Math.floor(feet / FEET_TO_A_BOARDER)),
    higher,
    attack: CROSSING_PENALTY - Number(higher),
    defence: CROSSING_PENALTY,
  };
}

export function getArmedRoles({ ship }: BoardingView): Role[] {
  return ROLES.filter((role) => role !== "rowers" || ship.rowersFight);
}

/** Armed hands who are on no job and in no boarding party. */
function countSpareHands(context: BoardingView): number {
  const unarmed = context.ship.rowersFight ? 0 : context.crew.muster.rowers.fit;
  const parties = filterProcesses(context.ship, "boarding");
  const sumField = (key: "waiting" | "hands"): number =>
    parties.reduce((total, party) => total + party[key], 0);
  const busy = Math.max(countHandsOnJobs(context), unarmed + sumField("hands"));
  return Math.max(0, countHandsAboard(context) - busy - sumField("waiting"));
}

function moveBoarders(context: BoardingContext, party: ProcessState<"boarding">): void {
  const other = findBoardingShip(context, party.other);
  party.remaining = ROUND;
  if (!other) return;
  const { perRound, attack, defence } = getBoardingTerms(
    getShipOutline(context),
    getShipOutline(other),
    party.higher,
  );
  party.waiting = Math.max(0, Math.min(party.waiting, countHandsAboard(context) - party.across));
  const count = Math.min(perRound, party.waiting);
  if (count === 0) return;
  party.waiting -= count;
  party.arrivedCount += count;
  party.ordered = party.across += count;
  const values = { count, attack, defence, across: party.across };
  const options = { weight: party.waiting > 0 ? "news" : "milestone", logged: false } as const;
  context.emitEvent("boarders-cross", { ...createShipValue(other.id), ...values }, options);
  other.emitEvent("boarders-come", { ...createShipValue(context.id), ...values }, options);
}

export const boardingRule: BoardingProcessRule<"boarding"> = {
  // After the melee of the same second, so that each wave fights its own first round.
  stage: "damage",
  rate: (_context, { waiting }) => Number(waiting > 0),
  work: { duty: "boarding", needs: (_context, { across }) => across },
  onExpire: moveBoarders,
  getStatus: (_context, { other, across, waiting }) => ({
    text: createMessage(waiting > 0 ? "boarders-crossing" : "boarders-across", {
      ...createShipValue(other),
      count: across,
      waiting,
    }),
    steps: createTargetedSteps(other, "recall-boarders"),
  }),
};

const boardAction = defineBoardingAction({
  id: "board",
  quickSlots: { fight: 3 },
  quickPriority: 1,
  allowedPosts: ["captain"],
  group: "contact",
  inputs: {
    target: SHIP_ID_INPUT,
    boarders: defineIntegerInput(1, MAX_IN_A_ROLE, null),
    higherDeck: { ...defineBooleanInput(null), gmOnly: true },
  },
  isVisible: ({ ship }) => hasAnyProcess(ship, "grappled", "rammed"),
  checkInputs: createTargetCheck(BOARDING, (context, other, { boarders }) => {
    if (!isLocked(context, other)) return createRefusal("not-fast");
    const [count, requested] = [countSpareHands(context), boarders ?? 1];
    return requested > count
      ? createRefusal("too-few-hands", { wanted: requested, count })
      : (checkColoursFlying(context) ?? checkCooldown(context, "board", other.id));
  }),
  resolve: createTargetResolver(BOARDING, (context, other, { boarders, higherDeck }) => {
    const { higher } = getBoardingTerms(getShipOutline(context), getShipOutline(other), higherDeck);
    const spare = countSpareHands(context);
    const existingParty = findShipLink(context, "boarding", other);
    // House: the default party is the marines or, if there are none, half of the spare hands.
    const marines = existingParty ? 0 : Math.min(spare, context.crew.muster.marines.fit);
    const count = boarders ?? (marines || Math.ceil(spare / 2));
    context.emitEvent(
      "boarders-away",
      { ...createShipValue(other.id), count },
      { weight: "alarm" },
    );
    if (existingParty)
      Object.assign(existingParty, { higher, waiting: existingParty.waiting + count });
    else {
      const fields = {
        other: other.id,
        waiting: count,
        across: 0,
        higher,
        arrivedCount: 0,
        lostCount: 0,
      };
      moveBoarders(context, context.startProcess("boarding", ROUND, fields));
    }
  }),
});

const recallBoardersAction = defineBoardingAction({
  id: "recall-boarders",
  allowedPosts: ["captain"],
  inputs: { target: SHIP_ID_INPUT },
  checkInputs: (context, { target: id }) =>
    findShipLink(context, "boarding", { id }) ? undefined : createRefusal("no-boarders"),
  resolve(context, { target: id }) {
    context.endProcesses(findShipLink(context, "boarding", { id }));
    context.emitEvent("boarders-back", createShipValue(id));
  },
});

/**
 * Distributes `count` casualties over `roles` in proportion to their fit members. Returns the
 * number applied.
 */
export function applyCasualties(
  crew: Crew,
  roles: readonly Role[],
  count: number,
  to: "dead" | "wounded",
): number {
  let among = countFit(crew, roles);
  const fallen = Math.min(count, among);
  let remainingCount = fallen;
  for (const role of roles) {
    const { fit } = crew.muster[role];
    const share = fit && Math.round((remainingCount * fit) / among);
    changeCrewCondition(crew, role, share, "fit", to);
    among -= fit;
    remainingCount -= share;
  }
  return fallen;
}

const casualtiesAction = defineBoardingAction({
  id: "casualties",
  group: "boarding",
  inlineInput: "killed",
  includesEngagedShips: true,
  inputs: {
    killed: defineIntegerInput(0, MAX_IN_A_ROLE, 1),
    wounded: defineIntegerInput(0, MAX_IN_A_ROLE, 0),
    among: defineChoiceInput(ROLES, null),
  },
  resolve(context, { killed, wounded, among }) {
    const { crew } = context;
    const armed = HAND_ROLES.filter((role) => getArmedRoles(context).includes(role));
    const [roles, requested] = [among ? [among] : armed, killed + wounded];
    const count = countFit(crew, roles);
    if (requested > count)
      return createRefusal("too-many-casualties", { wanted: requested, count });
    for (const [fallen, to] of [
      [killed, "dead"],
      [wounded, "wounded"],
    ] as const) {
      // House: marines take casualties first.
      applyCasualties(
        crew,
        roles,
        fallen - (among ? 0 : applyCasualties(crew, ["marines"], fallen, to)),
        to,
      );
    }
    let remainingCount = HAND_ROLES.some((role) => roles.includes(role)) ? requested : 0;
    for (const party of filterProcesses(context.ship, "boarding")) {
      const lost = Math.min(remainingCount, party.across);
      party.ordered = party.across -= lost;
      party.lostCount += lost;
      remainingCount -= lost;
      if (party.across + party.waiting === 0) context.endProcesses(party);
    }
    return context.emitEvent("casualties", { killed, wounded });
  },
});

export const BOARDING_ACTIONS: readonly Action<BoardingShip>[] = [
  boardAction,
  recallBoardersAction,
  casualtiesAction,
];

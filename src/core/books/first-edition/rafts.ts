/** Rafts of any size, bought or built. The text gives each figure per 100 square feet. */
import type { Action } from "../../engine/action.ts";
import { createFormula } from "../../engine/dice.ts";
import { defineIntegerInput } from "../../engine/inputs.ts";
import {
  createForceableRefusal,
  createMessage,
  type Refusal,
  createRefusal,
} from "../../engine/message.ts";
import { DAY } from "../../engine/time-units.ts";
import { getOccupancy } from "../../rules/characters/capacity.ts";
import { checkCanWork, STOP_WORK } from "./repair.ts";
import {
  action,
  type FirstEditionContext,
  type FirstEditionProcessRule,
  type Ship,
  type FirstEditionView,
} from "./state.ts";
import { VESSELS } from "./vessels.ts";

const SECTION_SQUARE_FEET = 100;
const BUILT_COINS_PER_SECTION = 5000;

/** The largest raft, 40 by 30 feet, is reconstructed. */
const SIZE_INPUTS = {
  raftLengthFeet: defineIntegerInput(10, 40, 10),
  raftBeamFeet: defineIntegerInput(10, 30, 10),
};
type RaftSize = Record<keyof typeof SIZE_INPUTS, number>;

function countSections({ raftLengthFeet, raftBeamFeet }: RaftSize): number {
  return (raftLengthFeet * raftBeamFeet) / SECTION_SQUARE_FEET;
}

/** Writes the figures for `size` to the raft's design, and emits `eventKind` with them. */
function applySize(
  context: FirstEditionContext,
  size: RaftSize,
  coinsPerSection: number,
  eventKind: string,
): void {
  const { ship, book } = context;
  const sectionCount = countSections(size);
  const figures = {
    lengthOverall: size.raftLengthFeet,
    beamOverall: size.raftBeamFeet,
    handsNeeded: Math.ceil(sectionCount * VESSELS.raft.complement),
    capacityCoins: Math.round(sectionCount * coinsPerSection),
    costGold: Math.round(sectionCount * VESSELS.raft.costGold),
  };
  // A design stores every key, so that an unlinked token inherits none from its original.
  const names = Object.keys(book.design.getDesignValues(ship));
  ship.design = {
    ...Object.fromEntries(names.map((name) => [name, ship.design?.[name] ?? null])),
    ...figures,
  };
  context.emitEvent(eventKind, figures, { weight: "milestone" });
}

function isRaft({ ship }: FirstEditionView): boolean {
  return ship.vessel === "raft";
}

function checkCanBuild(view: FirstEditionView): Refusal | undefined {
  if (!isRaft(view)) return createRefusal("not-a-raft");
  const hasBuilders = getOccupancy(view).occupantCount > 0;
  return (
    checkCanWork(view) ?? (hasBuilders ? undefined : createForceableRefusal("no-raft-builders"))
  );
}

export const buildingRaftRule: FirstEditionProcessRule<"building-raft"> = {
  stage: "job",
  onExpire(context, process) {
    context.endProcesses(process);
    applySize(context, process, BUILT_COINS_PER_SECTION, "raft-built");
  },
  getStatus: (_view, { raftLengthFeet, raftBeamFeet }) => ({
    text: createMessage("building-raft", { raftLengthFeet, raftBeamFeet }),
    clock: "public",
    steps: STOP_WORK,
  }),
};

const RAFT_ACTION = {
  group: "design",
  gmOnly: true,
  opensDialog: true,
  isVisible: isRaft,
} as const;

export const RAFT_ACTIONS: readonly Action<Ship>[] = [
  action({
    id: "size-raft",
    ...RAFT_ACTION,
    inputs: SIZE_INPUTS,
    checkPreconditions: (view) => (isRaft(view) ? undefined : createRefusal("not-a-raft")),
    resolve: (context, size) => applySize(context, size, VESSELS.raft.capacityCoins, "raft-sized"),
  }),
  action({
    id: "build-raft",
    ...RAFT_ACTION,
    inputs: SIZE_INPUTS,
    checkPreconditions: checkCanBuild,
    resolve(context, size) {
      const seconds =
        DAY * context.roll("raft-building-days", createFormula(Math.ceil(countSections(size)), 3));
      context.startProcess("building-raft", seconds, size);
      context.emitEvent("raft-building-starts", { ...size, span: { seconds } });
    },
  }),
];

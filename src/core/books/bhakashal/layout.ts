/** The ship sheet's layout. */
import { sumModifiers } from "../../engine/modifiers.ts";
import { type Fact, createButtonSections, type Layout, type Section } from "../../engine/layout.ts";
import { createMessage, createTermValue } from "../../engine/message.ts";
import { findProcess } from "../../engine/process.ts";
import { createStat, type Stat } from "../../engine/summary.ts";
import { HOUR, ROUND } from "../../engine/time-units.ts";
import { createStoresHeading } from "../../rules/voyage/layout.ts";
import {
  BONDS,
  getCaptainLevel,
  getCasterReactionBonus,
  getMagicItemCounts,
  getLoyaltyModifiers,
} from "./command-crew.ts";
import { getSinkingThresholds } from "./hull.ts";
import { createPlunderSections } from "./prizes.ts";
import { getApplicableOrders } from "./propulsion-teams.ts";
import { countCapturedLoads, getCargoMphModifier, countCargoUnits } from "./speed.ts";
import { CUBIC_FOOT, type Ship, getVesselType, type BhakashalView } from "./state.ts";
import { estimateDaysToPort, getBhakashalProvisions } from "./stores.ts";
import { getCargoUnitCapacity } from "./vessels.ts";
import { getSkyTerm } from "./weather.ts";
import { getClockSeconds } from "./day-quarters.ts";

function getReadings(ship: Ship): Stat[] {
  const quarter = findProcess(ship, "quarter");
  if (!ship.sky || !quarter) return [];
  const seconds = getClockSeconds(quarter);
  const time = [Math.floor(seconds / HOUR), Math.floor((seconds % HOUR) / ROUND)]
    .map((timePart) => String(timePart).padStart(2, "0"))
    .join(":");
  return [
    createStat("time", { quarter: createTermValue(quarter.which), time }),
    createStat("weather", { sky: getSkyTerm(ship.sky) }),
  ];
}

function createLoyaltySection(context: BhakashalView): Section {
  const { ship } = context;
  const hasCaster = ship.command.casterLevel > 0;
  const facts = BONDS.filter((bond) => hasCaster || bond !== "crew-to-caster").map((bond): Fact => {
    const modifiers = getLoyaltyModifiers(context, bond);
    const value = ship.loyalty.baseLoyalty + sumModifiers(modifiers);
    return { ...createStat("morale", { value }, "house"), label: bond, modifiers };
  });
  if (hasCaster) facts.push(createStat("caster-reaction", { value: getCasterReactionBonus(ship) }));
  return {
    group: "loyalty",
    secret: true,
    fields: [{ action: "set-loyalty", values: ship.loyalty }],
    facts,
  };
}

function createDeckSections(context: BhakashalView): Section[] {
  const { ship } = context;
  const { captain, kind } = getVesselType(ship);
  const { pilotSkill, pilotWits, shipwright, crewPeople, casterLevel } = ship.command;
  const level = getCaptainLevel(context);
  const values = captain
    ? { ...ship.command, captainLevel: level }
    : { pilotSkill, pilotWits, shipwright, crewPeople };
  const facts = [
    captain && { ...createStat("magic-items", getMagicItemCounts(level)), label: "captain-items" },
    casterLevel && {
      ...createStat("magic-items", getMagicItemCounts(casterLevel)),
      label: "caster-items",
    },
    ship.minority && createStat("minority", { ...ship.minority }),
    captain && { ...createStat(`${kind}-arms`, {}), label: "crew-arms" },
  ].flatMap((stat) => stat || []);
  return [
    { group: "command", fields: [{ action: "set-command", values }], facts },
    createLoyaltySection(context),
    { group: "trades", fields: [{ action: "set-trades", values: ship.trades }] },
  ];
}

function createHoldSections(context: BhakashalView): Section[] {
  const { ship } = context;
  const toPort = estimateDaysToPort(ship);
  const getCubicFeet = (storeKind: keyof Ship["stores"]): number =>
    Math.floor((10 * ship.stores[storeKind]) / CUBIC_FOOT) / 10;
  const { passengers, runGoralupe, ...making } = ship.fare;
  const hasStill = ship.goralupe !== null;
  const stores = {
    foodFeet: getCubicFeet("food"),
    waterFeet: getCubicFeet("water"),
    ...(hasStill && { woodFeet: getCubicFeet("wood") }),
  };
  const cargo: Section = {
    group: "cargo",
    aside: createMessage("hold.load", {
      load: countCargoUnits(ship.cargo) + countCapturedLoads(ship),
      max: getCargoUnitCapacity(getVesselType(ship)),
      mph: Math.abs(getCargoMphModifier(ship)),
    }),
    fields: [{ action: "set-cargo", values: ship.cargo }],
    note: createMessage("hold.weights"),
  };
  return [
    {
      ...createStoresHeading(getBhakashalProvisions(context, toPort), toPort),
      fields: [{ action: "set-stores", values: stores }],
      note: createMessage("hold.cubic-feet"),
    },
    {
      group: "making",
      fields: [{ action: "set-rations", values: { ...making, ...(hasStill && { runGoralupe }) } }],
    },
    ...(getCargoUnitCapacity(getVesselType(ship)) > 0 ? [cargo] : []),
    ...createPlunderSections(context),
    { group: "passage", fields: [{ action: "set-rations", values: { passengers } }] },
  ];
}

export function getBhakashalLayout(context: BhakashalView): Layout {
  const { ship } = context;
  const { sinking, sunk } = getSinkingThresholds(ship);
  return {
    readings: getReadings(ship),
    helm: [
      {
        group: "sailing",
        fields: [{ action: "change-orders", values: getApplicableOrders(ship) }],
      },
      ...createButtonSections("fate"),
    ],
    deck: createDeckSections(context),
    hold: createHoldSections(context),
    perils: [
      {
        group: "hull",
        facts: [
          createStat("sinks-from", { points: sinking }),
          createStat("sunk-at", { points: sunk }),
        ],
      },
      ...createButtonSections("repair", "gm"),
    ],
  };
}

/** Migrates a stored ship from format 1 to format 2. */
import * as v from "valibot";
import { Positive } from "../../engine/process.ts";
import { createVoyageState, TENTH_OF_A_MILE } from "../../rules/voyage/voyage-progress.ts";
import { createPlainLeg } from "../../rules/voyage/route.ts";
import { FORCES, getTypicalMph } from "../../rules/voyage/wind.ts";
import { createArmamentFields, createSeaFields } from "./create-ship.ts";
import { BOOK } from "./state.ts";
import { isVesselId, type VesselId } from "./vessels.ts";

const Format1 = v.looseObject({
  format: v.literal(1),
  book: v.literal(BOOK),
  vessel: v.custom<VesselId>(isVesselId),
  engines: v.array(v.looseObject({})),
  processes: v.array(v.unknown()),
});
const Voyage1 = v.looseObject({
  kind: v.literal("voyage"),
  milesTenths: Positive,
  remaining: v.number(),
  night: v.boolean(),
});
const Weather1 = v.looseObject({ kind: v.literal("weather"), force: v.picklist(FORCES) });

function migrateProcess(process: unknown): unknown {
  if (v.is(Weather1, process))
    return { ...process, mph: getTypicalMph(process.force), conditions: "clear" };
  if (!v.is(Voyage1, process)) return process;
  const { milesTenths, ...otherFields } = process;
  const sailed = Math.max(0, milesTenths - Math.ceil(process.remaining / TENTH_OF_A_MILE));
  return { ...otherFields, ...createVoyageState(sailed), markTenths: milesTenths };
}

/** Adds full stores, a full magazine and an empty log. An active voyage becomes a one-leg route. */
export function migrateShip(stored: unknown): unknown {
  if (!v.is(Format1, stored)) return stored;
  const voyage = stored.processes.find((process) => v.is(Voyage1, process));
  const legs = voyage
    ? [createPlainLeg(voyage.milesTenths, voyage.night ? "open-sea" : "coastal")]
    : [];
  const armament = createArmamentFields(stored.vessel);
  return {
    ...createSeaFields(stored.vessel),
    ...armament,
    ...stored,
    engines: stored.engines.map((engine, index) => ({ ...armament.engines[index], ...engine })),
    format: 2,
    design: null,
    day: 1,
    log: [],
    filed: 0,
    inPort: !voyage,
    route: { legs, sailed: false },
    processes: stored.processes.map(migrateProcess),
  };
}

import { klona } from "klona/json";
import * as v from "valibot";
import { BUILT_IN_LIBRARY, type Ship } from "../books/index.ts";
import { createFailure, createSuccess, type Result } from "../engine/result.ts";
import { FORMAT } from "../engine/format-version.ts";
import { indexProcesses } from "../engine/process.ts";
import { copyToFastObject, type ShipBase } from "../engine/ship.ts";
import type { LibraryFleet } from "../engine/book-library.ts";

/** The ships and crews that one command touches, the rules in force, and where the ships are. */
export const FleetSchema = BUILT_IN_LIBRARY.fleetSchema;
export type Fleet = LibraryFleet<Ship>;

/** Clones an already validated fleet for a forecast, in a fifth of the time that validation takes. */
export function cloneFleet(validFleet: Fleet): Fleet {
  const fleet = klona(validFleet);
  for (const [id, ship] of Object.entries(fleet.ships)) {
    const shipBase: ShipBase = ship;
    shipBase.processes = indexProcesses(shipBase.processes);
    fleet.ships[id] = copyToFastObject(ship);
  }
  return fleet;
}

/** Validates external state. The returned state is a deep copy. */
export function validateState<State>(
  schema: v.GenericSchema<unknown, State>,
  rawInputs: unknown,
): Result<State> {
  const parsed = v.safeParse(schema, rawInputs);
  if (parsed.success) return createSuccess(parsed.output);
  const newer = parsed.issues.some(
    ({ path, input }) => path?.at(-1)?.key === "format" && Number(input) > FORMAT,
  );
  const where = v.getDotPath(parsed.issues[0]) ?? "state";
  return newer ? createFailure("newer-format") : createFailure("damaged-state", { where });
}

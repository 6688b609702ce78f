import { dispatchWithNewActors } from "../../commands/dispatch-with-actors.ts";
import { createCommandRequest } from "../../commands/dispatch.ts";
import { submitCommand } from "../common/action-click.ts";
import { localize, localizeRefusal, showWarning } from "../../platform/localization.ts";
import { createCrewActorData } from "../../documents/actors/actor-data.ts";
import { createCommandActors, type NewActorData } from "../../documents/actors/created-actors.ts";
import { readShip } from "../../documents/actors/read-state.ts";
import { isCrew, type ModuleActor } from "../../platform/actor-lookup.ts";

function createTakeCrewCommand({ uuid, name }: ModuleActor): {
  action: string;
  crew: string;
  name: string;
} {
  return { action: "take-crew", crew: uuid, name };
}

async function takeNewCrew(ship: ModuleActor, crewData: NewActorData): Promise<void> {
  const [crew] = await createCommandActors([{ ...crewData, ownership: ship.ownership }]);
  if (!crew) return;
  const request = createCommandRequest(ship.uuid, createTakeCrewCommand(crew));
  const result = await dispatchWithNewActors(request, [crew]);
  if (!result.ok) showWarning(localizeRefusal(result.reason));
}

/** Puts a dropped Crew actor aboard. One from a compendium is brought into the world first. */
export async function takeCrew(ship: ModuleActor, dropped: ModuleActor): Promise<void> {
  if (!isCrew(dropped)) return showWarning(localize("reason.not-a-crew"));
  if (!dropped.pack) return submitCommand(ship, createTakeCrewCommand(dropped));
  return takeNewCrew(ship, game.actors.fromCompendium(dropped));
}

/** Converts `ship`'s embedded crew to a Crew actor with the same ownership, and assigns it. */
export async function makeCrewActor(ship: ModuleActor): Promise<void> {
  const stored = readShip(ship);
  if (!stored.ok || stored.value.crewLink) return;
  const blueprint = createCrewActorData(
    stored.value.crew,
    localize("crew.name", { ship: ship.name }),
  );
  await takeNewCrew(ship, { ...blueprint });
}

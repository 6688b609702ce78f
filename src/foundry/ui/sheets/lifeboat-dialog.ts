/** The dialog for abandoning ship into a boat, which becomes a separate actor. */
import { SEATS } from "../../../core/internal.ts";
import { partyOf, whyNot } from "../../../core/index.ts";
import { createLifeboatActorData } from "../../documents/actors/actor-data.ts";
import { createCommandActors } from "../../documents/actors/created-actors.ts";
import { loadFleetForActor } from "../../documents/fleet/load-fleet.ts";
import type { ModuleActor } from "../../platform/actor-lookup.ts";
import { dispatchWithNewActors } from "../../commands/dispatch-with-actors.ts";
import { createCommandRequest } from "../../commands/dispatch.ts";
import { promptUntilAccepted } from "../common/form.ts";
import { MODULE } from "../../platform/ids.ts";
import { localize, localizeRefusal, showWarning } from "../../platform/localization.ts";
import { getPermissionLoans } from "../../documents/characters/temporary-permissions.ts";
import { refreshCharacterStats } from "../../documents/characters/sync-stats.ts";

export async function takeToBoat(ship: ModuleActor): Promise<void> {
  const read = loadFleetForActor(ship);
  if (!read.ok) return showWarning(localizeRefusal(read.reason));
  const blueprint = createLifeboatActorData(localize("party.boat-of", { ship: ship.name }));
  const previewFleet = refreshCharacterStats(read.value);
  previewFleet.ships["boat"] = blueprint.system.state;
  const eligibleCharacters = partyOf(previewFleet, ship.uuid).characters.filter(
    (character) => character.canReachABoat,
  );
  const form = {
    title: localize("action.take-to-boat.label"),
    hint: localize("party.boat-hint", { count: SEATS }),
    confirm: localize("action.take-to-boat.label"),
    fields: [
      ...eligibleCharacters.map(({ number, name }, index) => ({
        name: `who-${number}`,
        label: name,
        flag: true,
        value: index < SEATS,
      })),
      { name: "hands", label: localize("input.hands"), placeholder: localize("party.fill-her") },
    ],
  };
  return promptUntilAccepted(form, async (answers) => {
    const command = {
      action: "take-to-boat",
      characters: eligibleCharacters.flatMap(({ number }) =>
        answers[`who-${number}`] ? [{ who: number }] : [],
      ),
      hands: answers["hands"] || null,
    };
    // Validate first, so that no actor is created for a refused command.
    const reason = whyNot(previewFleet, { ...command, ship: ship.uuid, target: "boat" });
    if (reason) return { ok: false, reason };
    const flags = { [MODULE]: { admitted: getPermissionLoans(ship) } };
    const [boat] = await createCommandActors([{ ...blueprint, flags, ownership: ship.ownership }]);
    if (!boat) return undefined;
    const request = createCommandRequest(ship.uuid, { ...command, target: boat.uuid });
    return dispatchWithNewActors(request, [boat]);
  });
}

/** Checks that ship and crew actors can be created and their sheets rendered. */
import { lookUpVessel } from "../../core/internal.ts";
import {
  type ActorData,
  createCrewActorData,
  createShipActorData,
} from "../documents/actors/actor-data.ts";
import type { ModuleActor } from "../platform/actor-lookup.ts";
import { localize } from "../platform/localization.ts";
import { waitUntil, assertCondition, loadStoredFleet } from "./assertions.ts";
import type { Check } from "./check.ts";
import { assertControlsFit } from "./clipped-controls.ts";
import type { TemporaryDocuments } from "./temporary-documents.ts";

const VESSEL = "first-edition/large-sailing-ship";

async function createVerifiedActor(
  documents: TemporaryDocuments,
  blueprint: ActorData<object>,
): Promise<ModuleActor> {
  const actor = await documents.createActor(blueprint);
  // Throws if the stored state cannot be parsed.
  loadStoredFleet(actor);
  return actor;
}

/** Renders `actor`'s sheet, passes its element to `inspect`, and closes it. */
async function inspectSheet(
  actor: ModuleActor,
  inspect: (element: HTMLElement) => void,
): Promise<void> {
  const sheet = actor.sheet as foundry.applications.api.ApplicationV2 | null;
  assertCondition(sheet, "no-sheet");
  try {
    await sheet.render(true);
    assertCondition(await waitUntil(() => sheet.rendered), "no-sheet");
    const { element } = sheet;
    assertCondition(element.matches(".bluewater-sheet"), "no-sheet");
    const problem = element.querySelector(".problem");
    if (problem) throw new Error(problem.textContent);
    const name = element.querySelector<HTMLInputElement>("[name=name]");
    assertCondition(
      name?.value === actor.name && element.querySelector("[data-command=muster]"),
      "empty-sheet",
    );
    const key = /BLUEWATER\.[\w.-]+/.exec(element.textContent)?.[0];
    assertCondition(!key, "no-words", { key: key ?? "" });
    inspect(element);
  } finally {
    await sheet.close();
  }
}

function verifyTabs(element: HTMLElement): void {
  const tabs = element.querySelectorAll<HTMLElement>("[role=tab]");
  assertCondition(tabs.length > 0, "empty-sheet");
  for (const tab of tabs) {
    tab.click();
    const shown = element.querySelector<HTMLElement>("[role=tabpanel].active");
    assertCondition(shown?.dataset["tab"] === tab.dataset["tab"], "tab-stuck", {
      tab: tab.textContent,
    });
    assertControlsFit(element);
  }
}

export const ACTOR_CHECKS: readonly Check[] = [
  {
    id: "ship",
    async run(documents) {
      documents.ship = await createVerifiedActor(
        documents,
        createShipActorData(VESSEL, localize("trial.name.ship")),
      );
    },
  },
  {
    id: "crew",
    async run(documents) {
      const { book, vessel } = lookUpVessel(VESSEL);
      const blueprint = createCrewActorData(
        book.getStandardCrew({ vessel: vessel.id, design: null }),
        localize("trial.name.crew"),
      );
      documents.crew = await createVerifiedActor(documents, blueprint);
    },
  },
  { id: "ship-sheet", needs: ["ship"], run: ({ ship }) => inspectSheet(ship, verifyTabs) },
  { id: "crew-sheet", needs: ["crew"], run: ({ crew }) => inspectSheet(crew, assertControlsFit) },
];

/** Checks those of the write path's assumptions about Foundry that one client can observe. */
import { createTagOptions } from "../commands/transaction/document-observer.ts";
import { MODULE } from "../platform/ids.ts";
import { assertCondition } from "./assertions.ts";
import type { Check } from "./check.ts";

const WRITE_COUNT = 3;

export const WRITE_ORDER_CHECK: Check = {
  id: "write-order",
  needs: ["ship"],
  async run({ ship }) {
    const options = { ...createTagOptions({ kind: "restore", replaces: {} }), diff: false };
    const observedNotes: unknown[] = [];
    const hookId = Hooks.on("updateActor", (actor, _changes, receivedOptions) => {
      if (actor.uuid !== ship.uuid || !(MODULE in receivedOptions)) return;
      observedNotes.push(foundry.utils.getProperty(actor, "system.notes"));
    });
    // The last value equals the one that this client holds when it sends the update.
    const sentNotes = [...Array.from({ length: WRITE_COUNT }, (_, index) => String(index)), ""];
    await Promise.all(
      sentNotes.map((notes) => ship.update({ system: { notes } }, options)),
    ).finally(() => Hooks.off("updateActor", hookId));
    assertCondition(observedNotes.length === sentNotes.length, "options-dropped");
    assertCondition(observedNotes.join() === sentNotes.join(), "writes-reordered");
  },
};

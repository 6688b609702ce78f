import { type Action, createActionFactory } from "../../engine/action.ts";
import { takeUnarchivedEntries } from "../../engine/log.ts";
import { createRefusal } from "../../engine/message.ts";

export const fileLogAction: Action = createActionFactory()({
  id: "file-log",
  group: "log",
  allowedWhenSunk: true,
  inputs: {},
  checkPreconditions: ({ ship }) =>
    ship.filed < ship.log.length ? undefined : createRefusal("log-already-filed"),
  resolve(context) {
    context.archiveEntries(takeUnarchivedEntries(context.ship));
    context.emitEvent("log-filed", {}, { logged: false });
  },
});

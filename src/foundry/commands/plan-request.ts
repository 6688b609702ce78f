import { planCommand } from "./plan-command.ts";
import type { Request } from "./protocol.ts";
import type { Plan } from "./request-executor.ts";
import { planUndo } from "./plan-undo.ts";
import { planDieChange } from "./plan-die-change.ts";

/** Authorizes `request` for `user` and returns its transaction. It writes nothing. */
export function planRequest(
  transactionId: string,
  request: Request,
  user: User.Implementation,
): Plan {
  switch (request.type) {
    case "command":
      return planCommand(transactionId, request, user);
    case "undo":
      return planUndo(transactionId, request.card, user);
    case "change-die":
      return planDieChange(transactionId, request, user);
  }
}

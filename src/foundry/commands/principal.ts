import { findAnyActorByUuid } from "../platform/actor-lookup.ts";
import type { Principal } from "./authorize.ts";

export function createPrincipal(user: User.Implementation): Principal {
  return {
    id: user.id ?? "",
    isGm: user.isGM,
    ownsActor: (uuid) => findAnyActorByUuid(uuid)?.testUserPermission(user, "OWNER") ?? false,
  };
}

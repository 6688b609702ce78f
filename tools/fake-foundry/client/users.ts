import type { UserSource } from "../protocol.ts";
import { Collection } from "./collection.ts";
import { welcome } from "./connection.ts";
import { makeInstancesStrict } from "./strict-proxy.ts";

export class User {
  readonly source: UserSource;
  readonly id: string;
  readonly name: string;
  readonly isGM: boolean;
  readonly isSelf: boolean;
  readonly targets = new Set<object>();
  active: boolean;

  constructor(source: UserSource) {
    this.source = source;
    ({ _id: this.id, name: this.name, isGM: this.isGM } = source);
    this.isSelf = this.id === welcome.userId;
    this.active = welcome.online.includes(this.id);
  }

  can(permission: string): boolean {
    if (permission !== "ACTOR_CREATE")
      throw new TypeError(`The fake Foundry has no permission ${permission}`);
    return this.isGM;
  }
}
makeInstancesStrict("User", User);

class Users extends Collection<User> {
  get activeGM(): User | null {
    return this.contents.find(({ isGM, active }) => isGM && active) ?? null;
  }
}

export const users = new Users(welcome.users.map((source) => new User(source)));
export const user = users.get(welcome.userId) as User;

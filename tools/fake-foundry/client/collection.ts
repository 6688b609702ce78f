import { makeInstancesStrict } from "./strict-proxy.ts";

/** Documents by id. As in Foundry, iterating gives the documents and not pairs. */
export class Collection<Member extends { id: string }> {
  readonly #byId = new Map<string, Member>();

  constructor(members: Iterable<Member> = []) {
    for (const member of members) this.add(member);
  }

  add(member: Member): void {
    this.#byId.set(member.id, member);
  }

  delete(id: string): void {
    this.#byId.delete(id);
  }

  get(id: string): Member | undefined {
    return this.#byId.get(id);
  }

  has(id: string): boolean {
    return this.#byId.has(id);
  }

  get size(): number {
    return this.#byId.size;
  }

  get contents(): Member[] {
    return [...this];
  }

  filter(test: (member: Member) => boolean): Member[] {
    return this.contents.filter(test);
  }

  find(test: (member: Member) => boolean): Member | undefined {
    return this.contents.find(test);
  }

  map<Result>(change: (member: Member) => Result): Result[] {
    return this.contents.map(change);
  }

  [Symbol.iterator](): Iterator<Member> {
    return this.#byId.values();
  }
}
makeInstancesStrict("Collection", Collection);

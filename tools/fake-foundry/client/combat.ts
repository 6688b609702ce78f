import type { Operation, Source } from "../protocol.ts";
import type { Actor } from "./actor.ts";
import { Collection } from "./collection.ts";
import { BaseDocument, changes, createAll } from "./document.ts";
import { callHooks } from "./hooks.ts";
import { CHARACTER_TYPE, readPaths, gameSystem } from "./game-systems.ts";
import { rollSystemInitiative } from "./initiative.ts";
import { TokenDocument } from "./token-document.ts";
import { user } from "./users.ts";
import { createButton, createElement, getElementById, getProperty } from "./utils.ts";

interface Combatant {
  id: string;
  parent: Combat;
  actor: Actor | null;
  initiative: number | null;
}

export class Combat extends BaseDocument {
  static readonly documentName = "Combat";
  static readonly all = new Collection<Combat>();

  get round(): number {
    return Number(this._source["round"]);
  }

  get combatants(): Collection<Combatant> {
    const ids = this._source["tokenIds"] as string[];
    return new Collection(
      ids.map((id) => ({
        id,
        parent: this,
        actor: TokenDocument.all.get(id)?.actor ?? null,
        initiative: (getProperty(this._source, `initiatives.${id}`) ?? null) as number | null,
      })),
    );
  }

  async setInitiative(id: string, value: number): Promise<void> {
    await this.update({ [`initiatives.${id}`]: value });
  }

  override _announce(operation: Operation, entry: Source, userId: string): void {
    super._announce(operation, entry, userId);
    if (operation.action !== "create") return;
    for (const combatant of this.combatants) callHooks("createCombatant", combatant, {}, userId);
  }
}

function createControls(combat: Combat | undefined): HTMLElement[] {
  if (!combat) {
    const begin = async (): Promise<void> => {
      const tokenIds = TokenDocument.all.map(({ id }) => id);
      const [created] = await createAll(Combat, [{ round: 0, tokenIds }]);
      for (const { actor } of created?.combatants ?? []) {
        if (actor && actor.type !== CHARACTER_TYPE) readPaths(actor.system, gameSystem.combatStart);
      }
      await created?.update({ round: 1 });
    };
    return [createButton("Begin a combat with every token", begin)];
  }
  return [
    createButton("Previous round", () => combat.update({ round: Math.max(1, combat.round - 1) })),
    createButton("Next round", () => combat.update({ round: combat.round + 1 })),
    createButton("End", () => combat.delete()),
  ];
}

function createCombatantRow({ id, parent, actor, initiative }: Combatant): HTMLElement {
  const roll = (): unknown => actor && parent.setInitiative(id, rollSystemInitiative(actor));
  return createElement(
    "li",
    { className: "entry" },
    createElement("span", { className: "entry-name" }, actor?.visible ? actor.name : "Unknown"),
    createElement("span", { className: "initiative" }, String(initiative ?? "")),
    user.isGM && createButton("Roll initiative", roll, "dice"),
  );
}

function renderTracker(): void {
  const [combat] = Combat.all;
  getElementById("combat").replaceChildren(
    createElement(
      "div",
      { className: "header-actions" },
      ...(user.isGM ? createControls(combat) : []),
    ),
    createElement("h2", {}, combat ? `Round ${combat.round}` : "No combat"),
    createElement("ol", {}, ...(combat?.combatants.map(createCombatantRow) ?? [])),
  );
}

export function showCombat(): void {
  changes.addEventListener("Combat", renderTracker);
  renderTracker();
}

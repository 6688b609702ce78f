import { klona } from "klona/json";
import { createCrew } from "../../../core/internal.ts";
import { summarize } from "../../../core/index.ts";
import { getActiveSystem } from "../../game-systems/active-system.ts";
import { CREW, SHIP } from "../../platform/ids.ts";
import { getCarriedCharacterIds } from "./characters.ts";
import { type ActorData, createCrewActorData, createShipActorData } from "./actor-data.ts";
import { defaultPortraits } from "./creation.ts";
import { readShip, worldLinks } from "./read-state.ts";
import { getCopyOverrides } from "./ship-links.ts";

const { ObjectField, StringField } = foundry.data.fields;

const TEXT_FIELD_OPTIONS = { required: true, initial: "" } as const;

type Schema = {
  state: foundry.data.fields.ObjectField;
  stamp: foundry.data.fields.StringField<typeof TEXT_FIELD_OPTIONS>;
  revision: foundry.data.fields.StringField<typeof TEXT_FIELD_OPTIONS>;
  notes: foundry.data.fields.StringField<typeof TEXT_FIELD_OPTIONS>;
  description: foundry.data.fields.StringField<typeof TEXT_FIELD_OPTIONS>;
};

/** The vessel for Foundry's "Create Actor" dialog, which cannot prompt for one. */
const DEFAULT_VESSEL = "first-edition/small-sailing-ship";

/**
 * The core's schema validates `state` when it is read. Foundry's validation is not used,
 * because it would hide an actor that failed or strip unknown keys.
 */
abstract class ModuleActorData extends foundry.abstract.TypeDataModel<
  Schema,
  Actor.Implementation
> {
  static override defineSchema(): Schema {
    const stores = getActiveSystem()?.stores;
    return {
      ...(stores && { [stores]: new ObjectField() }),
      state: new ObjectField(),
      // The id of the last card whose command changed `state`.
      stamp: new StringField({ ...TEXT_FIELD_OPTIONS }),
      // Changes with every write of `state`, including an Undo and a command that has no card.
      revision: new StringField({ ...TEXT_FIELD_OPTIONS }),
      // Only a GM is shown `notes`. Every observer is shown `description`.
      notes: new StringField({ ...TEXT_FIELD_OPTIONS }),
      description: new StringField({ ...TEXT_FIELD_OPTIONS }),
    };
  }

  /** Runs before the game system prepares the actor, and again after each change. */
  protected override _initialize(options?: never): void {
    super._initialize(options);
    Object.assign(this, klona(getActiveSystem()?.expects));
  }

  protected abstract blueprint(name: string): ActorData<object>;

  protected override async _preCreate(
    ...[data, options, user]: Parameters<foundry.abstract.TypeDataModel.Any["_preCreate"]>
  ): Promise<boolean | void> {
    if ((await super._preCreate(data as never, options, user)) === false) return false;
    if (Object.keys(this.state).length === 0) {
      const { img, system, prototypeToken } = this.blueprint(this.parent.name);
      defaultPortraits.set(this.parent, img);
      const defaults = { img, system, prototypeToken };
      this.parent.updateSource(foundry.utils.mergeObject(defaults, data) as never);
    }
    return undefined;
  }
}

export class ShipData extends ModuleActorData {
  /** For the token's bar. A getter, because some game systems skip a module's data preparation. */
  get hull(): { value: number; max: number } {
    const stored = readShip(this.parent);
    if (!stored.ok) return { value: 0, max: 0 };
    return summarize({ ships: { ship: stored.value }, crews: {} }, "ship").hull;
  }

  /** For a token's bar. It is `undefined`, which draws no bar, if the ship has no crippling points. */
  get crippling(): { value: number; max: number } | undefined {
    const stored = readShip(this.parent);
    if (!stored.ok) return undefined;
    const { gauges } = summarize({ ships: { ship: stored.value }, crews: {} }, "ship");
    const gauge = gauges?.find(({ label }) => label === "crippling");
    return gauge && { value: gauge.value, max: gauge.max };
  }

  protected override blueprint(name: string): ActorData<object> {
    return createShipActorData(DEFAULT_VESSEL, name);
  }

  protected override async _preCreate(
    ...parameters: Parameters<foundry.abstract.TypeDataModel.Any["_preCreate"]>
  ): Promise<boolean | void> {
    if ((await super._preCreate(...parameters)) === false) return false;
    const stored = readShip(this.parent);
    // An unreadable state still names its characters, who must not be on two ships.
    const linkFields = stored.ok
      ? stored.value
      : { crewLink: null, party: getCarriedCharacterIds(this.parent).map((id) => ({ id })) };
    const state = getCopyOverrides(linkFields, worldLinks);
    if (Object.keys(state).length > 0) this.parent.updateSource({ system: { state } });
    return undefined;
  }
}

export class CrewData extends ModuleActorData {
  protected override blueprint(name: string): ActorData<object> {
    return createCrewActorData(createCrew({}), name);
  }
}

/** Key by key, and not before `init`: several game systems replace the whole object in theirs. */
export function registerModels(): void {
  Object.assign(CONFIG.Actor.dataModels, { [SHIP]: ShipData, [CREW]: CrewData });
}

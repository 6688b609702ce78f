/** The resource bars of Token Configuration, and the attributes that it offers for them. */
import { isPlainObject } from "../merge.ts";
import type { Data } from "../protocol.ts";
import { actorConfig } from "./actor.ts";
import { DialogV2 } from "./dialog.ts";
import { renderField, createSelect } from "./forms.ts";
import { CHARACTER_TYPE } from "./game-systems.ts";
import type { TokenDocument } from "./token-document.ts";
import { getProperty } from "./utils.ts";

interface TrackedAttributes {
  bar: string[][];
  value: string[][];
}

/** `game.model.Actor`: the default data of each type that the game system declares. */
export const actorTemplates: Record<string, Data> = {
  [CHARACTER_TYPE]: { hp: { value: 0, max: 0 }, experience: 0 },
};

/**
 * Infers attribute paths from plain `data`. A data model is inferred from its schema, so getters and
 * the contents of an ObjectField are never found, and the fake Foundry has no numeric fields.
 */
export function getTrackedAttributes(data: unknown, path: string[] = []): TrackedAttributes {
  if (typeof data === "number") return { bar: [], value: [path] };
  if (!isPlainObject(data)) return { bar: [], value: [] };
  if ("value" in data && "max" in data) return { bar: [path], value: [] };
  const children = Object.entries(data).map(([key, child]) =>
    getTrackedAttributes(child, [...path, key]),
  );
  return { bar: children.flatMap(({ bar }) => bar), value: children.flatMap(({ value }) => value) };
}

/** One entry in the registry, for any type, turns inference off for every type. */
function getAttributeChoices(actorType: string): string[] {
  const registry = actorConfig.trackableAttributes;
  if (Object.keys(registry).length > 0) {
    const { bar = [], value = [] } = registry[actorType] ?? {};
    return [...bar, ...value];
  }
  const { bar, value } = getTrackedAttributes(actorTemplates[actorType]);
  return [...bar, ...value].map((path) => path.join("."));
}

/** A stored attribute that is not among the choices is shown as None, and saved as `null`. */
export async function configureToken(token: TokenDocument): Promise<void> {
  const choices = getAttributeChoices(token.actor?.type ?? "");
  const options = ["", ...choices].map((path): [string, string] => [path, path || "None"]);
  const barFields = [1, 2].map((barNumber) => {
    const name = `bar${barNumber}.attribute`;
    const selected = String(getProperty(token._source, name));
    return renderField(`Bar ${barNumber} Attribute`, createSelect(name, options, selected));
  });
  const formData = await DialogV2.input({
    window: { title: `Token Configuration: ${token.name}` },
    content: barFields.join(""),
    ok: { label: "Update Token" },
  });
  if (!formData) return;
  const entries = Object.entries(formData).map(([name, path]) => [name, path || null]);
  await token.update(Object.fromEntries(entries) as Data);
}

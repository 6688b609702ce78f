/** The dialog of the `transfer` action, which shows what each ship has. */
import { canTakeFrom, createShipView, findInventory } from "../../../core/internal.ts";
import { findActionDescriptor } from "../../commands/action-descriptor.ts";
import { dispatchCommand } from "../../commands/dispatch.ts";
import { canObserveActor, getEngagedShipActors } from "../../documents/actors/read-state.ts";
import { loadFleetOnViewedScene } from "../../documents/fleet/load-fleet.ts";
import { findActorByUuid, type ModuleActor } from "../../platform/actor-lookup.ts";
import { getDialogWindowOptions } from "../../platform/compatibility.ts";
import {
  formatNumber,
  formatValue,
  localize,
  localizeRefusal,
  showWarning,
} from "../../platform/localization.ts";
import { renderTemplate } from "../../platform/templates.ts";
import { createInputField } from "../common/action-dialog.ts";
import { type FormValues, promptForm } from "../common/form.ts";
import { ensureSceneScale } from "../common/scene-scale.ts";
import { getUserTarget } from "../common/target.ts";
import { createTransferInputs, createTransferRows, type TransferRow } from "./transfer-rows.ts";

interface TransferForm {
  own: string;
  other: string;
  rows: TransferRow[];
  freeLoads: (number | undefined)[];
  canTake: boolean;
  values: FormValues;
  problem?: string;
  canForce?: boolean;
}

/** Returns the targeted ship, or else the only engaged ship, or else asks. */
async function chooseOtherShip(ship: ModuleActor): Promise<ModuleActor | undefined> {
  const engagedShips = getEngagedShipActors(ship);
  const obvious = getUserTarget(ship) ?? (engagedShips.length === 1 ? engagedShips[0] : undefined);
  const descriptor = findActionDescriptor(ship, "transfer");
  const input = descriptor?.inputs.find(({ name }) => name === "target");
  if (obvious || !descriptor || !input) return obvious;
  const field = createInputField(input, engagedShips[0]?.uuid, ship, descriptor.book);
  if (field.options?.length === 0) {
    showWarning(localize("reason.no-other-ship"));
    return undefined;
  }
  const title = localize("action.transfer.label");
  const answers = await promptForm({
    title,
    confirm: localize("transfer.choose"),
    fields: [field],
  });
  return findActorByUuid(answers?.["target"]);
}

/** Disables the cargo rows of the receiving ship, and makes each All button fill its row. */
function activateControls(root: HTMLElement, rows: readonly TransferRow[]): void {
  const select = root.querySelector<HTMLSelectElement>("[name=direction]");
  for (const row of rows) {
    const input = root.querySelector<HTMLInputElement>(`[name="${row.key}"]`);
    const button = root.querySelector<HTMLButtonElement>(`[data-all="${row.key}"]`);
    if (!select || !input || !button) continue;
    const getAvailable = (): number => (select.value === "take" ? row.other : row.own) ?? 0;
    const updateRow = (): void => {
      input.disabled = button.disabled = getAvailable() === 0;
    };
    updateRow();
    select.addEventListener("change", updateRow);
    button.addEventListener("click", () => (input.value = String(getAvailable())));
  }
}

async function promptTransfer(form: TransferForm): Promise<FormValues | null> {
  const { own, other, rows, values } = form;
  const formatAmount = (amount?: number | null): string =>
    typeof amount === "number" ? formatNumber(amount) : "–";
  const directions = [
    ...(form.canTake ? [{ value: "take", source: other, destination: own }] : []),
    { value: "give", source: own, destination: other },
  ];
  const content = await renderTemplate("transfer", {
    ...form,
    rootId: `bluewater-${foundry.utils.randomID()}`,
    options: directions.map(({ value, ...names }) => ({
      value,
      label: localize("transfer.from", names),
      selected: value === values["direction"],
    })),
    rows: rows.map(({ key, label, own: ownAmount, other: otherAmount }) => ({
      key,
      label,
      amounts: [ownAmount, otherAmount].map(formatAmount),
      value: values[key],
      inputLabel: localize("transfer.amount-of", { what: label }),
      buttonLabel: localize("transfer.all-of", { what: label }),
    })),
    freeLoads: form.freeLoads.map(formatAmount),
  });
  return (await foundry.applications.api.DialogV2.input({
    classes: ["bluewater-dialog", "bluewater-transfer"],
    window: { title: localize("transfer.title", { own, other }) },
    ...getDialogWindowOptions(),
    position: { width: 520 },
    content,
    ok: { label: localize("transfer.confirm") },
    render: (_event: Event, { element }: { element: HTMLElement }) =>
      activateControls(element, rows),
  } as never)) as FormValues | null;
}

/** After a refusal, prompts again with the reason and the typed values. */
async function submitUntilAccepted(
  ship: ModuleActor,
  target: string,
  form: TransferForm,
): Promise<void> {
  const values = await promptTransfer(form);
  if (!values) return;
  const result = await dispatchCommand(ship, {
    action: "transfer",
    target,
    ...createTransferInputs(form.rows, values),
    willing: game.user.isGM,
    force: values["force"] === true,
  });
  if (result.ok) return;
  const [problem, canForce] = [
    localizeRefusal(result.reason),
    game.user.isGM && result.reason.forceable,
  ];
  await submitUntilAccepted(ship, target, { ...form, values, problem, canForce });
}

export async function openTransferDialog(ship: ModuleActor, targetUuid: unknown): Promise<void> {
  const target = findActorByUuid(targetUuid) ?? (await chooseOtherShip(ship));
  if (!target || !(await ensureSceneScale(ship, target))) return;
  const fleet = loadFleetOnViewedScene(ship, target);
  if (!fleet.ok) return showWarning(localizeRefusal(fleet.reason));
  const view = createShipView(fleet.value, ship.uuid);
  const otherView = view.getOtherShip(target.uuid);
  const [own, other] = [findInventory(view), otherView && findInventory(otherView)];
  const otherName = formatValue({ ship: target.uuid });
  if (!own || !otherView || !other)
    return showWarning(localize("reason.no-prize-rules", { other: otherName }));
  const hasControl = canTakeFrom(view, otherView);
  const isAlongside = view.ship.engaged.includes(target.uuid);
  const isVisible = canObserveActor(game.user, target) || (hasControl && isAlongside);
  const visibleOther = isVisible ? other : undefined;
  return submitUntilAccepted(ship, target.uuid, {
    own: ship.name,
    other: otherName,
    rows: createTransferRows(own, visibleOther),
    freeLoads: [own.freeLoads, visibleOther?.freeLoads],
    canTake: game.user.isGM || (hasControl && isVisible),
    values: { direction: hasControl && isVisible ? "take" : "give" },
  });
}

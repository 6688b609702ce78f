/** Everything that differs between Foundry v13 and v14. */

/** Returns an update that replaces the object at `path`. A merging update would keep removed keys. */
export function createReplaceUpdate(path: string, value: object): Record<string, unknown> {
  return game.release.generation >= 14
    ? { [path]: _replace(value) }
    : { [path.replace(/[^.]+$/, "==$&")]: value };
}

type BatchWriter = (operations: object[]) => Promise<unknown>;

/** Returns v14's all-or-nothing write of several operations in one request. v13 has none. */
export function findBatchWriter(): BatchWriter | undefined {
  if (game.release.generation < 14) return undefined;
  const documents = foundry.documents as unknown as { modifyBatch: BatchWriter };
  return (operations) => documents.modifyBatch(operations);
}

/** Returns update options that move `tokens` without animation or wall collision. */
export function getTeleportOptions(tokens: readonly { _id: string }[]): object {
  const move = { constrainOptions: { ignoreWalls: true, ignoreCost: true } };
  return game.release.generation >= 14
    ? { animate: false, ...move }
    : { animate: false, movement: Object.fromEntries(tokens.map(({ _id }) => [_id, { ...move }])) };
}

/** Returns the data that puts a new token on the same scene level as `token`. */
export function getTokenLevelData(token: TokenDocument.Implementation): object {
  return game.release.generation >= 14 ? { level: Reflect.get(token, "level") as unknown } : {};
}

/** Returns the data that puts a new token on the level of the scene that this user is viewing. */
export function getViewedLevelData(): object {
  if (game.release.generation < 14) return {};
  const level = Reflect.get(canvas, "level") as { id: string; elevation: { base: number } } | null;
  return level ? { level: level.id, elevation: level.elevation.base } : {};
}

export const SEA_COLOUR = "#2c6485";
const DEFAULT_LEVEL_ID = "defaultLevel0000";

/** Returns the data that gives a new scene the colour of the sea. On v14 the colour belongs to a level. */
export function getSeaBackgroundData(levelName: string): object {
  if (game.release.generation < 14) return { backgroundColor: SEA_COLOUR };
  const level = { _id: DEFAULT_LEVEL_ID, name: levelName, background: { color: SEA_COLOUR } };
  return { levels: [level], initialLevel: DEFAULT_LEVEL_ID };
}

/** Returns a locked tile whose top left corner is at `x` and `y`. v14 positions a tile by its centre. */
export function createTileData(
  src: string,
  { x, y, width, height }: Record<"x" | "y" | "width" | "height", number>,
): object {
  const position =
    game.release.generation >= 14 ? { x: x + width / 2, y: y + height / 2 } : { x, y };
  return { ...position, width, height, texture: { src }, locked: true };
}

/** Returns the dialog options that open it in the focused detached window, if there is one. */
export function getDialogWindowOptions(): object {
  if (game.release.generation < 14) return {};
  for (const application of foundry.applications.instances.values()) {
    const { windowId } = application.window as { windowId?: string };
    if (windowId && application.element?.ownerDocument.hasFocus()) {
      return { renderOptions: { window: { windowId } } };
    }
  }
  return {};
}

/** Returns a context menu entry. Each callback receives the menu's target element. */
export function createMenuEntry(
  label: string,
  visible: (element: HTMLElement) => boolean,
  onSelect: (element: HTMLElement) => void,
): object {
  const icon = "fa-solid fa-sailboat";
  return game.release.generation >= 14
    ? { label, icon, visible, onClick: (_: Event, element: HTMLElement) => onSelect(element) }
    : { name: label, icon: `<i class="${icon}"></i>`, condition: visible, callback: onSelect };
}

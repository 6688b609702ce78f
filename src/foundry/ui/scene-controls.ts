/** Adds a button that opens a window to the token controls. */

/** The title is the string `<id>.title`. `isShown` is called each time the controls are built. */
export function addWindowTool(
  id: string,
  icon: string,
  openWindow: () => Promise<unknown>,
  isShown: () => boolean = () => true,
): void {
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens || !isShown()) return;
    const name = `bluewater-${id}`;
    tokens.tools[name] = {
      name,
      title: `BLUEWATER.${id}.title`,
      icon: `fa-solid fa-${icon}`,
      order: Object.keys(tokens.tools).length,
      button: true,
      onChange: (): void => void openWindow(),
    };
  });
}

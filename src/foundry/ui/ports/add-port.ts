/** Makes a port with one click on the scene. */
import { createPortDetails, listPortPages } from "../../documents/ports/port-pages.ts";
import { createPorts } from "../../documents/ports/port-pins.ts";
import type { Point } from "../../documents/tokens/token-geometry.ts";
import { localize } from "../../platform/localization.ts";
import { renderTemplate } from "../../platform/templates.ts";
import { capturePlotInput } from "../canvas/plot-controls.ts";

let activeCapture: AbortController | undefined;

Hooks.on("canvasTearDown", () => activeCapture?.abort());

/** Resolves to the clicked point, or to `undefined` if the GM cancels. */
export async function pickScenePoint(): Promise<Point | undefined> {
  const banner = document.createElement("div");
  banner.innerHTML = await renderTemplate("ports/add-port", {});
  activeCapture?.abort();
  const capture = (activeCapture = new AbortController());
  document.body.append(banner);
  return new Promise((resolve) => {
    let pickedPoint: Point | undefined;
    const stop = (): void => capture.abort();
    capture.signal.addEventListener("abort", () => {
      banner.remove();
      resolve(pickedPoint);
    });
    const add = (point: Point): void => {
      pickedPoint = point;
      stop();
    };
    capturePlotInput(
      { add, hover: () => undefined, back: stop, finish: stop, cancel: stop },
      capture.signal,
    );
  });
}

/** Creates a port with a numbered name, and opens its sheet. */
export async function addPort(scene: Scene.Implementation, position: Point): Promise<void> {
  const name = localize("ports.new-name", { number: listPortPages().length + 1 });
  const [page] = await createPorts(scene, [{ name, details: createPortDetails(), position }]);
  await page?.sheet?.render(true);
}

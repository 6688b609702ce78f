/** The window that shows a forecast, or two side by side. It writes nothing. */
import { canObserveActor } from "../../documents/actors/read-state.ts";
import type { ModuleActor } from "../../platform/actor-lookup.ts";
import type { FormValues } from "../common/form.ts";
import { getTemplatePath } from "../../platform/ids.ts";
import { renderTemplate, loadTemplates } from "../../platform/templates.ts";
import { formatNumber, localize } from "../../platform/localization.ts";
import { selectForecastQuery } from "./select-query.ts";
import { ForecastScenario } from "./scenario.ts";
import type { ForecastQuery } from "./queries.ts";
import { buildResultsView } from "./results-view.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

// Extending the mixin's own type overflows the compiler.
const Base: typeof ApplicationV2 = HandlebarsApplicationMixin(ApplicationV2) as never;
type Panel = InstanceType<typeof Base>;

const RUNS = [1000, 10_000, 100_000];
const DEFAULT_RUNS = 10_000;

let openPanel: ForecastPanel | undefined;

class ForecastPanel extends Base {
  static override DEFAULT_OPTIONS = {
    classes: ["bluewater", "bluewater-forecast"],
    window: { title: "BLUEWATER.forecast.title", resizable: true },
    position: { width: 680, height: "auto", left: 40, top: 60 },
    actions: {
      again(this: ForecastPanel, _event: UIEvent, button: HTMLElement): void {
        this.#run(this.#findChoice(button));
      },
      cancel(this: ForecastPanel): void {
        this.#stop();
        void this.#showResults();
      },
      compare(this: ForecastPanel): void {
        const [first] = this.#choices;
        this.#choices[1] ??= new ForecastScenario(first?.answers ?? {});
        this.#run(this.#choices[1]);
        void this.render();
      },
      drop(this: ForecastPanel): void {
        this.#choices.splice(1)[0]?.running?.stop();
        void this.render();
      },
    },
  } as never;

  static PARTS = { body: { template: getTemplatePath("forecast/panel") } };

  readonly #ship: ModuleActor;
  readonly #question: ForecastQuery;
  readonly #choices: ForecastScenario[];
  /** Scenarios share a seed. It comes from `Math.random`, so Foundry's generator is not advanced. */
  readonly #runOptions = { runs: DEFAULT_RUNS, seed: Math.floor(Math.random() * 2 ** 31) };

  constructor(ship: ModuleActor, question: ForecastQuery) {
    super();
    this.#ship = ship;
    this.#question = question;
    this.#choices = question.choices.map((answers) => new ForecastScenario(answers));
  }

  actorChanged(actor: ModuleActor): void {
    if (!canObserveActor(game.user, this.#ship)) return void this.close();
    const concerned = [this.#ship, this.#question.target].some((ship) => ship?.uuid === actor.uuid);
    if (!concerned) return undefined;
    for (const choice of this.#choices) choice.review(this.#ship);
    return void this.#showResults();
  }

  protected override async _prepareContext(): ReturnType<Panel["_prepareContext"]> {
    await loadTemplates();
    const { kind, title, target } = this.#question;
    const notes = [
      kind,
      !game.user.isGM && "player",
      target && !canObserveActor(game.user, target) && "stranger",
    ];
    const view = {
      rootId: this.id,
      question: localize("forecast.heading", { ship: this.#ship.name, question: title }),
      choices: this.#choices.map((choice, index) => this.#buildChoiceView(choice, index)),
      mayCompare: this.#choices.length === 1,
      runs: {
        options: RUNS.map((value) => ({
          value,
          label: formatNumber(value),
          selected: value === this.#runOptions.runs,
        })),
      },
      notes: notes.flatMap((id) => (id ? localize(`forecast.note.${id}`) : [])),
    };
    return view;
  }

  protected override async _onFirstRender(
    ...args: Parameters<Panel["_onFirstRender"]>
  ): Promise<void> {
    await super._onFirstRender(...args);
    this.element.addEventListener("change", ({ target }) =>
      this.#handleFieldChange(target as HTMLInputElement),
    );
    for (const choice of this.#choices) this.#run(choice);
  }

  protected override async _onRender(...args: Parameters<Panel["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    await this.#showResults();
  }

  protected override _onClose(...args: Parameters<Panel["_onClose"]>): void {
    super._onClose(...args);
    this.#stop();
    if (openPanel === this) openPanel = undefined;
  }

  #buildChoiceView({ answers }: ForecastScenario, index: number): object {
    const fields = this.#question.fields(answers).map((field) => ({
      ...field,
      id: `${this.id}-${index}-${field.name}`,
      options: field.options?.map((option) => ({
        ...option,
        selected: option.value === field.value,
      })),
    }));
    return { name: localize(index === 0 ? "forecast.first" : "forecast.second"), fields };
  }

  #findChoice(element: HTMLElement): ForecastScenario | undefined {
    return this.#choices[Number(element.closest<HTMLElement>(".choice")?.dataset["choice"])];
  }

  #handleFieldChange(field: HTMLInputElement): void {
    const choice = this.#findChoice(field);
    if (!choice) this.#runOptions.runs = Number(field.value);
    else
      choice.answers[field.name] = field.type === "checkbox" ? field.checked : field.value.trim();
    for (const scenario of choice ? [choice] : this.#choices) this.#run(scenario);
  }

  #run(choice: ForecastScenario | undefined): void {
    choice?.run(this.#ship, this.#question, this.#runOptions, () => void this.#showResults());
  }

  #stop(): void {
    for (const { running } of this.#choices) running?.stop();
  }

  /** Renders only the results, so that text being typed is preserved. */
  async #showResults(): Promise<void> {
    const choices = [...this.#choices];
    const views = choices.map((choice) => buildResultsView(this.#question.kind, choice, choices));
    const drawn = await Promise.all(views.map((view) => renderTemplate("forecast/results", view)));
    if (openPanel !== this) return;
    for (const [index, holder] of this.element.querySelectorAll(".results").entries()) {
      holder.innerHTML = drawn[index] ?? "";
      holder.ariaBusy = String(choices[index]?.running?.isRunning ?? false);
    }
    const cancel = this.element.querySelector<HTMLElement>("[data-action=cancel]");
    if (cancel) cancel.hidden = !choices.some(({ running }) => running?.isRunning);
  }
}

Hooks.on("updateActor", (actor) => openPanel?.actorChanged(actor));

/** Opens a forecast window and closes the previous one. */
export async function openForecast(
  ship: ModuleActor,
  button: HTMLElement,
  typed: FormValues,
): Promise<void> {
  const question = await selectForecastQuery(ship, button, typed);
  if (!question) return;
  const last = openPanel;
  openPanel = new ForecastPanel(ship, question);
  await Promise.all([last?.close(), openPanel.render(true)]);
}

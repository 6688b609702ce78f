import * as fc from "fast-check";
import { PORT_ACTIONS } from "../../../../src/core/rules/trade/index.ts";
import { createWeightedCommandArbitrary, getBookDescriptors } from "./command.ts";

const PRICED = /^(provision|repair-|maintain|careen|seek-chart|stock-shot|pay-wages|buy-)/;
const descriptors = getBookDescriptors("first-edition/large-sailing-ship").filter(
  ({ id }) => PRICED.test(id) || PORT_ACTIONS.some((entry) => entry.id === id),
);

const createCommands = (...steps) =>
  steps.map((step) => ({ ship: "a", ...(typeof step === "string" ? { action: step } : step) }));
const createAdvanceCommand = (count) => ({
  action: "advance",
  seconds: count * 86_400,
  unattended: true,
});

/** A passage with a forced arrival, so that weather seldom ends the venture. */
const passageArbitrary = fc
  .tuple(fc.constantFrom(1, 4, 20), fc.boolean(), fc.boolean(), fc.boolean())
  .map(([count, smuggle, takeBerth, takePilot]) =>
    createCommands(
      "seek-merchants",
      "buy-cargo",
      { action: "set-sail", miles: 3000, force: true },
      createAdvanceCommand(count),
      "make-port",
      { action: "enter-port", smuggle, takeBerth, takePilot },
      createAdvanceCommand(1),
      "seek-buyers",
      "sell-cargo",
      { action: "deliver-cargo", force: true },
    ),
  );

const dealArbitrary = fc.constantFrom(
  createCommands("seek-merchants", "buy-cargo"),
  createCommands("seek-fares", "take-fare", "take-fare"),
  createCommands(
    "price-used",
    { action: "buy-ship", built: "used-ship" },
    "refit-used",
    "hire-crew",
  ),
  createCommands({
    action: "rate-trader",
    appraisal: 12,
    bargaining: 12,
    trading: 12,
    smuggling: 10,
  }),
  createCommands({ action: "order-armour", wearer: "Ysolde" }, createAdvanceCommand(30)),
  createCommands({ action: "damage", points: 2 }, "repair-in-yard", createAdvanceCommand(7)),
  createCommands("hire-agent", "pay-shares"),
  createCommands(createAdvanceCommand(8)),
);

/** The ship opens a purse, and trades from port to port. */
export const tradeCommandsArbitrary = fc
  .tuple(
    fc.constantFrom(0, 150, 3000, 60_000),
    fc.array(
      fc.oneof(
        { weight: 4, arbitrary: dealArbitrary },
        { weight: 2, arbitrary: passageArbitrary },
        {
          weight: 4,
          arbitrary: createWeightedCommandArbitrary({}, descriptors).map((entry) => [
            { ...entry, ship: "a" },
          ]),
        },
      ),
      { maxLength: 12, size: "max" },
    ),
  )
  .map(([sum, rest]) => [...createCommands({ action: "open-purse", sum }), ...rest.flat()]);

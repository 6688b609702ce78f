/** Gives a fixed seed to every property that names none, so that a test run is reproducible. */
import * as fc from "fast-check";

fc.configureGlobal({ seed: 1 });

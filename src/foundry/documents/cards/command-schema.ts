/** A command as a request or card holds it. The core validates its inputs. */
import * as v from "valibot";

export const CommandSchema = v.looseObject({ action: v.string() });

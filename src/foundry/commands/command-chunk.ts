/** Plans and writes transactions. This chunk is loaded on first use. */
export { planRequest } from "./plan-request.ts";
export { writeResources, writeTransaction } from "./transaction/document-writes.ts";
export { planNoteMigration } from "./format-2-note.ts";
export { applyPayload, deleteCard } from "./transaction/payload.ts";

import { startFakeFoundry } from "../../../tools/fake-foundry/server/serve.ts";

export default async function startServer() {
  process.env.FAKE_FOUNDRY_CACHE_SECONDS = "3600";
  const fakeFoundry = await startFakeFoundry(0);
  process.env.FAKE_FOUNDRY_URL = fakeFoundry.url;
  return () => fakeFoundry.close();
}

/** Runs the npm scripts named in the arguments concurrently. Exits with 1 if any of them fails. */
import { spawn } from "node:child_process";
import { once } from "node:events";

async function runScript(scriptName: string): Promise<void> {
  const child = spawn(`npm run ${scriptName}`, { shell: true, stdio: "inherit" });
  const [exitCode] = await once(child, "exit");
  if (exitCode === 0) return;
  console.error(`npm run ${scriptName} failed with exit code ${String(exitCode)}`);
  process.exitCode = 1;
}

await Promise.all(process.argv.slice(2).map(runScript));

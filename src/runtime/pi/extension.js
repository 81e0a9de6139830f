// Loaded into pi for one launch. It reports pi's events as the other agents' hooks do, takes messages on a
// socket, and gives rig a submit key that dialogs ignore.
import { spawn } from "node:child_process";
import { closeSync, openSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import { objection, offerRigTools } from "./access.js";

const folder = dirname(fileURLToPath(import.meta.url));
const setup = JSON.parse(readFileSync(join(folder, "extension.json"), "utf8"));

// Gives what the hook printed.
function runHook(payload) {
  return new Promise((resolve) => {
    const hook = spawn(setup.rig, ["hook"], { stdio: ["pipe", "pipe", "ignore"] });
    let output = "";
    hook.stdout.setEncoding("utf8").on("data", (part) => (output += part));
    // A hook that fails must not stop the agent.
    hook.on("error", () => resolve("")).on("close", () => resolve(output));
    hook.stdin.on("error", () => {}).end(JSON.stringify(payload));
  });
}

// Reports keep their order, but pi must not wait for them: a prompt that a person submits while an earlier one
// is still in its `input` handlers is refused, and gone from the editor.
let reported = Promise.resolve();
function report(context, event, fields = {}) {
  const payload = { hook_event_name: event, session_id: context.sessionManager.getSessionId(), ...fields };
  reported = reported.then(() => runHook(payload)).catch(() => {});
}

// Each connection brings one line: a message as a JSON string. Gives the function that closes the door.
function openDoor(pi) {
  // By way of a descriptor, since a socket's own path may have only 107 bytes.
  const descriptor = openSync(folder, "r");
  const path = `/proc/self/fd/${descriptor}/${setup.door}`;
  rmSync(path, { force: true });
  const server = createServer((connection) => {
    createInterface({ input: connection })
      .on("error", () => {})
      .once("line", (line) => {
        try {
          pi.sendUserMessage(JSON.parse(line), { deliverAs: "steer" });
        } catch {
          // Cut short. With no receipt, rig sends it again.
        }
      });
  });
  server.listen(path).unref();
  return () => server.close(() => closeSync(descriptor));
}

// Why rig holds this command back, or nothing.
async function denial(context, command) {
  const output = await runHook({
    hook_event_name: "PreToolUse",
    tool_name: "Bash",
    tool_input: { command },
    cwd: context.cwd,
  });
  const verdict = output.trim() ? JSON.parse(output).hookSpecificOutput : undefined;
  if (verdict?.permissionDecision === "deny") return verdict.permissionDecisionReason || "rig denied it.";
}

export default async function (pi) {
  if (setup.access === "talk") await offerRigTools(pi, setup);
  let closeDoor = () => {};
  let failed = false;
  let recordedWindow;

  pi.on("session_start", (event, context) => {
    closeDoor = openDoor(pi);
    recordedWindow = undefined;
    const source = event.reason === "new" ? "clear" : event.reason === "startup" ? setup.source : "resume";
    report(context, "SessionStart", { source });
  });
  pi.on("session_shutdown", () => void closeDoor());
  pi.on("session_compact", (_, context) => report(context, "SessionStart", { source: "compact" }));
  pi.on("input", (event, context) => report(context, "UserPromptSubmit", { prompt: event.text }));
  pi.on("tool_call", async (event, context) => {
    const held = event.toolName === "bash" ? await denial(context, event.input.command) : undefined;
    const reason = held ?? (await objection(setup, event, context));
    if (reason) return { block: true, reason };
  });
  // For rig to read beside the tokens. The model is not shown such an entry.
  pi.on("agent_start", (_, context) => {
    const tokens = context.getContextUsage()?.contextWindow;
    if (tokens && tokens !== recordedWindow) pi.appendEntry("rig-window", { tokens });
    recordedWindow = tokens;
  });
  pi.on("agent_end", (event) => {
    failed = event.messages.at(-1)?.stopReason === "error";
  });
  pi.on("agent_settled", (event, context) =>
    report(context, event.aborted ? "Interrupt" : failed ? "StopFailure" : "Stop"),
  );

  // Shortcuts reach only the editor, so this Enter cannot answer a dialog.
  pi.registerShortcut("f9", {
    description: "Submit (for rig)",
    handler: () => void process.stdin.emit("data", "\r"),
  });
}

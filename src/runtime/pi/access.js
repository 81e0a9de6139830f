// pi has no sandbox and no dialogs of its own, so a seat's access and approval level are kept here.
import { spawn } from "node:child_process";
import { existsSync, lstatSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { text } from "node:stream/consumers";

// One `rig` command, with nothing that a shell would expand, redirect or run.
const plainRigCommand = /^rig( +([\w@%+=:,./-]+|'[^']*'|"[^"$`\\]*"))* *$/;
const readingTools = ["read", "grep", "find", "ls"];

async function askRig(setup, method, params) {
  const server = spawn(setup.rig, ["mcp", "serve"], { stdio: ["pipe", "pipe", "ignore"] });
  server.on("error", () => {});
  server.stdin.on("error", () => {}).end(JSON.stringify({ jsonrpc: "2.0", id: 1, method, params }) + "\n");
  const reply = JSON.parse(await text(server.stdout));
  if (reply.error) throw new Error(reply.error.message);
  return reply.result;
}

export async function offerRigTools(pi, setup) {
  for (const { name, description, inputSchema } of (await askRig(setup, "tools/list")).tools) {
    const execute = async (_, parameters) => {
      const { content, isError } = await askRig(setup, "tools/call", { name, arguments: parameters });
      if (isError) throw new Error(content[0].text);
      return { content, details: {} };
    };
    pi.registerTool({ name, label: name, description, parameters: inputSchema, execute });
  }
}

const realPath = (path) => (existsSync(path) ? realpathSync(path) : join(realPath(dirname(path)), basename(path)));
const isLink = (path) => lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
const isWithin = (path, folder) => (path + sep).startsWith(realPath(folder) + sep);

// Hidden folders hold what git and the agents execute. pi rewrites paths that start oddly, so those ask too.
function isOrdinaryFile(setup, written, folder) {
  if (!/^[\w./][\w./ -]*$/.test(written)) return false;
  const path = realPath(resolve(folder, written));
  // A link to nothing has no real path, and writing to it would create its target.
  if (isLink(path)) return false;
  const given = [setup.own, setup.worktree].find((place) => place && isWithin(path, place));
  if (!given && (!isWithin(path, folder) || isWithin(path, setup.state) || isWithin(path, setup.config))) return false;
  return !path.slice(realPath(given ?? folder).length).includes(`${sep}.`);
}

function isInCheckout(setup, written, folder) {
  const path = realPath(resolve(folder, written));
  return setup.worktree && !isWithin(path, setup.state) && (isWithin(path, setup.checkout) || isWithin(path, setup.git));
}

// Why the call may not run, or nothing. It may ask the person.
export async function objection(setup, { toolName, input }, context) {
  if (setup.access === "talk") return toolName.startsWith("rig_") ? undefined : "This seat has only rig's tools.";
  if (setup.commands === "free" || readingTools.includes(toolName)) return;
  if (toolName === "bash" && plainRigCommand.test(input.command)) return;
  if (toolName !== "bash" && setup.access === "read") return "This seat can only read.";
  if (["edit", "write"].includes(toolName)) {
    if (isInCheckout(setup, input.path, context.cwd)) return "That is the person's checkout. Work in your worktree.";
    if (isOrdinaryFile(setup, input.path, context.cwd)) return;
  }
  const shown = String(input.command ?? input.path ?? JSON.stringify(input)).replace(/[^\P{C}\n]/gu, "\uFFFD");
  if (!(await context.ui.confirm(`Allow ${toolName}, with no sandbox?`, shown))) return "The person refused.";
}

// Connects the official MCP SDK's client to a server, makes some calls, and prints all that came back.
//
//   mcp-sdk client.mjs SERVER CALLS      both are JSON: {command, args, env}, and [{name, arguments}, ...]
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const { Client } = require("@modelcontextprotocol/sdk/client/index.js");
const { StdioClientTransport } = require("@modelcontextprotocol/sdk/client/stdio.js");

const [server, calls] = process.argv.slice(2).map((text) => JSON.parse(text));
const client = new Client({ name: "test", version: "1" });
await client.connect(new StdioClientTransport(server));
await client.ping();
const { tools } = await client.listTools();
const results = [];
for (const call of calls) results.push(await client.callTool(call).catch((error) => ({ code: error.code })));
console.log(JSON.stringify({ server: client.getServerVersion(), tools, results }));
await client.close();

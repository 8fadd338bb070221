// Lets Ambit judge each of OpenCode's tool calls. `ambit init` writes this file and `ambit uninstall` removes it.
import { execFile } from "node:child_process";

const PROGRAM = $PROGRAM;

// The prompts that an allow may answer. Those for other folders, secret files and loops stay.
const ANSWERABLE = ["bash", "edit", "webfetch"];

function judge(payload) {
  return new Promise((resolve, reject) => {
    const child = execFile(PROGRAM, ["hook", "opencode"], { timeout: $SECONDS000 }, (error, output) => {
      if (error) reject(new Error(`Ambit could not judge this call: ${error.message}. Run \`ambit doctor\`.`));
      else resolve(output);
    });
    child.stdin.on("error", () => {});
    child.stdin.end(JSON.stringify(payload));
  }).then((output) => JSON.parse(output || "{}"));
}

// OpenCode's own wildcards.
function matches(pattern, text) {
  const source = pattern
    .replaceAll("\\", "/")
    .replace(/^(~|\$HOME)/, "*")
    .replace(/[.+^${}()|[\]]/g, "\\$&")
    .replaceAll("?", ".")
    .replaceAll("*", ".*")
    .replace(/ \.\*$/, "( .*)?");
  return new RegExp(`^${source}$`, "s").test(text.replaceAll("\\", "/"));
}

// Whether a prompt may come from a rule that singles this call out, and not only from a catch-all `*`.
function singledOut(config, { permission, patterns }) {
  return [config, ...Object.values(config.agent ?? {})]
    .flatMap((scope) => Object.entries(scope?.permission ?? {}))
    .flatMap(([key, rules]) => (matches(key, permission) ? Object.entries(rules ?? {}) : []))
    .some(([pattern, action]) => action === "ask" && pattern !== "*" && patterns.some((text) => matches(pattern, text)));
}

export const Ambit = async ({ client, directory }) => {
  let config = {};
  const sessions = new Map();
  const allowed = new Map();
  const key = (sessionID, callID) => `${sessionID} ${callID}`;

  return {
    config: async (merged) => {
      config = merged;
    },
    "chat.params": async ({ sessionID, agent }) => {
      // Titles are made by a hidden agent, in the same session.
      if (agent !== "title") sessions.set(sessionID, { started: Date.now(), ...sessions.get(sessionID), agent });
    },
    "tool.execute.before": async (input, output) => {
      const id = key(input.sessionID, input.callID);
      allowed.delete(id);
      const servers = Object.keys(config.mcp ?? {}).map((name) => name.replace(/[^\w-]/g, "_"));
      const reply = await judge({ input, output, directory, servers, ...sessions.get(input.sessionID) });
      if (reply.decision === "deny") throw new Error(reply.reason);
      if (reply.decision === "allow") allowed.set(id, { args: output.args, judged: JSON.stringify(output.args) });
    },
    "tool.execute.after": async (input) => {
      allowed.delete(key(input.sessionID, input.callID));
    },
    event: async ({ event: { type, properties: prompt } }) => {
      if (type !== "permission.asked" || !ANSWERABLE.includes(prompt.permission)) return;
      const call = allowed.get(key(prompt.sessionID, prompt.tool?.callID));
      // A later plugin may have rewritten the call.
      if (!call || JSON.stringify(call.args) !== call.judged || singledOut(config, prompt)) return;
      await client.postSessionIdPermissionsPermissionId({
        path: { id: prompt.sessionID, permissionID: prompt.id },
        body: { response: "once" },
      });
    },
  };
};

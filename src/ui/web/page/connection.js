// Carries a request to the server. The static site has a module of its own in this one's place.
import { NoReply } from "./no-reply.js";
import { say } from "./wording.js";

/**
 * The reply line to one request.
 * @param {string} request
 * @param {AbortSignal} signal
 */
export async function send(request, signal) {
  let response, reply;
  try {
    response = await fetch("protocol", { method: "POST", body: request, signal });
    reply = await response.text();
  } catch {
    throw new NoReply(say("restart-server"));
  }
  if (!response.ok) throw new NoReply(say("failure-status", { status: response.status }));
  return reply.trim();
}

/** A request has got no reply. The message says so to the person, and what to do about it. */
export class NoReply extends Error {}

// The engine in the server that served this page. The static site has `web/static/engine.js` in this file's place.

/**
 * Makes one of the library's calls. A failure is an `Error` with the fields of its JSON.
 * @param {string} name
 * @param {Record<string, unknown>} request
 * @param {AbortSignal} [signal] Given for any call that may take long.
 * @returns {Promise<any>}
 */
export async function call(name, request, signal) {
  const response = await fetch(`api/${name}${request.view === "board" ? "?board" : ""}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(request),
    signal,
  }).catch((error) => {
    throw signal?.aborted ? error : new Error("the server does not answer; is `whydoku serve` still running?");
  });
  const answer = await response.json();
  if (!response.ok) throw Object.assign(new Error(answer.error.message), answer.error);
  return answer;
}

// The package waits for its WebAssembly as it loads, and a message that came before a listener would be lost.
const engine = import(new URL("../whydoku/index.js", import.meta.url).href);

addEventListener("message", async ({ data: { name, request } }) => {
  try {
    postMessage({ answer: (await engine).call(name, request) });
  } catch (error) {
    postMessage({ error: error instanceof Error ? { ...error, message: error.message } : { message: String(error) } });
  }
});

// The host, in a Web Worker, so that the page stays alive while a bot thinks.
const PYODIDE = "../../../node_modules/pyodide/pyodide.mjs";
const PACKAGES = "../../../dist/packages.zip";

async function startHost() {
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(PYODIDE);
  const [pyodide, packages] = await Promise.all([loadPyodide(), fetch(PACKAGES)]);
  if (!packages.ok) throw new Error(`${packages.url} is missing`);
  pyodide.unpackArchive(await packages.arrayBuffer(), "zip");
  pyodide.runPython("import sys; sys.path.append('packages')");
  return pyodide.runPython("from xylotar.host import Host; Host()");
}

const started = startHost();
onmessage = ({ data: line }) => started.then((host) => postMessage(host.reply(line))).catch(reportError);

// The links that a table's creator hands out.
import { make } from "./dom.js";
import { address } from "./server.js";

const SHARED = "Send each person their own link, and no one else's: a link is the key to a seat.";
const LOCAL =
  "These links work on this computer alone. For friends elsewhere, start the server " +
  "with --host 0.0.0.0, and open this page by the computer's address on your network.";

/** Some advice, and a line for each link. @param {[name: string, token: string][]} links */
export function invitations(links) {
  const local = /^(localhost|127\..*|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
  return [make("p", { class: "dim" }, local ? LOCAL : SHARED), ...links.map(line)];
}

/** @param {[name: string, token: string]} link */
function line([name, token]) {
  const url = address(`t/${token}`);
  const text = make("input", { readonly: "", value: url, "aria-label": `Link for ${name}` });
  const copy = make("button", { type: "button", class: "primary" }, "Copy");
  copy.ariaLabel = `Copy the link for ${name}`;
  copy.onclick = async () => {
    text.select();
    try {
      await navigator.clipboard.writeText(url);
      copy.textContent = "Copied";
    } catch {
      // A page that reached another machine by plain HTTP has no clipboard.
      copy.textContent = document.execCommand("copy") ? "Copied" : "Copy it by hand";
    }
  };
  return make("div", { class: "link" }, make("bdi", {}, name), text, copy);
}

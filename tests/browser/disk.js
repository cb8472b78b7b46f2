// The app straight from its sources, module by module, to try a change without a Rust build.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";

const APP = fileURLToPath(new URL("../../shared/web/app", import.meta.url));
const PREFIX = "/static/VERSION/";

const read = (path) => readFileSync(join(APP, path), "utf8");

/** `module` and all that it imports. */
function imported(module, found = new Set()) {
  found.add(module);
  for (const [, link] of read(module).matchAll(/ from "(\.[^"]+\.js)";/g)) {
    const next = join(dirname(module), link);
    if (!found.has(next)) imported(next, found);
  }
  return found;
}

function html(page) {
  const main = `js/${page}/main.js`;
  const used = [...imported(main)].map(dirname).sort();
  const folders = new Set(["js/lib", ...used.filter((each) => each === "js/games"), ...used]);
  const links = [...folders]
    .flatMap((folder) => readdirSync(join(APP, folder)).map((name) => `${folder}/${name}`))
    .filter((path) => path.endsWith(".css"))
    .map((path) => `<link rel="stylesheet" href="${PREFIX}${path}">`);
  return read("page.html")
    .replace("/* retry.js */", () => read("js/retry.js"))
    .replace(/<link rel="stylesheet".*/, links.join(""))
    .replace("BUNDLE.js", main)
    .replace("PAGE", page);
}

const pageAt = ({ pathname }) => pathname.split("/")[1] || "home";

export async function serveFromDisk(context) {
  await context.route(
    (url) => existsSync(join(APP, "js", pageAt(url), "main.js")),
    (route) => {
      const body = html(pageAt(new URL(route.request().url())));
      return route.fulfill({ body, contentType: "text/html" });
    },
  );
  await context.route(`**${PREFIX}**`, (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill({ path: join(APP, relative(PREFIX, pathname)) });
  });
}

/** Starts the page. */

import { loadCatalog } from "./catalog.js";
import { explanation } from "./nifi/api.js";
import { processorId, readProcessor } from "./nifi/processor.js";
import { Saving } from "./saving.js";
import { byId, note } from "./view/dom.js";
import { setNotice } from "./view/notices.js";
import { followTheme } from "./view/theme.js";
import { Workbench } from "./workbench.js";

followTheme();
try {
  if (processorId === "") {
    throw new Error("Open it with Advanced on a TransformJson or ConvertToParquet.");
  }
  const [processor, catalog] = await Promise.all([readProcessor(), loadCatalog()]);
  const saving = new Saving(processor);
  byId("panels", HTMLElement).hidden = false;
  new Workbench(saving, catalog).start();
  document.addEventListener("keydown", (event) => {
    if (event.key === "s" && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      saving.save();
    } else if (event.key === "F1") {
      event.preventDefault();
      byId("search", HTMLInputElement).select();
    }
  });
} catch (error) {
  setNotice("action", note("bad", `The editor cannot start. ${explanation(error)}`));
}

import { mount } from "svelte";
import App from "./App.svelte";
import { importStored } from "./player/importing";
import "./style.css";

const MS_TO_IMPORT = 3000;

// The newest thing that the page needs. A browser without it keeps the notice that says so.
if (CSS.supports("container-type: size")) {
  for (const notice of document.querySelectorAll(".too-old")) notice.remove();
  const waitedEnough = new Promise((done) => setTimeout(done, MS_TO_IMPORT));
  void Promise.race([importStored(), waitedEnough]).then(() => mount(App, { target: document.body }));
}

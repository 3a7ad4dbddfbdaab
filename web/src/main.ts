import { mount } from "svelte";
import App from "./App.svelte";
import { importStored } from "./player/importing";
import { guardTaps } from "./ui/taps";
import "./style.css";

const MS_TO_IMPORT = 3000;

// The newest things that the page needs. A browser without them keeps the notice that says so.
if (CSS.supports("(container-type: size) and (height: 1dvh)")) {
  for (const notice of document.querySelectorAll(".too-old")) notice.remove();
  guardTaps();
  const waitedEnough = new Promise((done) => setTimeout(done, MS_TO_IMPORT));
  void Promise.race([importStored(), waitedEnough]).then(() => mount(App, { target: document.body }));
}

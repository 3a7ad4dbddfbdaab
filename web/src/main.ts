import { mount } from "svelte";
import App from "./App.svelte";
import { importStored } from "./player/importing";
import "./style.css";

// The newest thing that the page needs. A browser without it keeps the notice that says so.
if (CSS.supports("container-type: size")) {
  for (const notice of document.querySelectorAll(".too-old")) notice.remove();
  void importStored().then(() => mount(App, { target: document.body }));
}

// A page that has gone home has its accent buttons, and nowhere to send anything.
import { attachControls } from "./controls.js";

attachControls(document.body, () => {});

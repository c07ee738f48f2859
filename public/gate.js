// Turns away a browser that cannot run the game. Such a browser may not even parse `boot.js`, so
// this file and what it imports keep to ES5: the build refuses syntax that it cannot lower so far.
import { apologise } from "./boot/apology.js";
import { obstacle } from "./boot/support.js";

var reason = obstacle();
if (reason) apologise(reason);

// The site's entry point.

import { warnOfFrame } from "./framed.js";
import { keepLessons, startNavigation } from "./navigation.js";
import { keepForOffline } from "./offline.js";
import { askToKeepStorage } from "./persistence.js";
import { pythonReady } from "./python.js";

warnOfFrame();
startNavigation();
// Until the cards work, the connection and the processor are theirs.
pythonReady.then(keepLessons).then(keepForOffline);
pythonReady.then(askToKeepStorage);
